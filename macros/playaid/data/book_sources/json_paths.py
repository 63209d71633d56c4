"""Follows a JMESPath, such as `assets.*.contents.*[]`, through plain data."""

from typing import Any, ClassVar

from jmespath import ast
from jmespath.exceptions import JMESPathError
from jmespath.parser import Parser

from playaid_engine.errors import Refusal


class _Parser(Parser):
    """The library's own ends the projection of `a.*` after one more key, against the standard."""

    _CACHE: ClassVar[dict[str, Any]] = {}

    def _token_led_dot(self: Any, left: Any) -> Any:
        if self._current_token() != "star":
            return Parser._token_led_dot(self, left)  # type: ignore[attr-defined]
        self._advance()
        return ast.value_projection(left, self._parse_projection_rhs(self.BINDING_POWER["star"]))


def picked(path: str, data: Any) -> Any:
    """What the path leads to, or None."""
    try:
        return _Parser().parse(path).search(data)
    except (JMESPathError, RecursionError):
        mend = "Write it as in JMESPath, such as `monsters[]` or `stats[0]`."
        raise Refusal(f"The path '{path[:80]}' cannot be followed. {mend}") from None
