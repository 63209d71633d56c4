from playaid.memo import end_build, remembered
from playaid_engine.words import speaking


def counted(*inputs):
    """A new object whenever it has to be made."""
    return remembered(lambda: object(), *inputs)


def test_a_result_is_made_again_only_for_other_inputs_or_another_language():
    first = counted({"die": [1, 2]})
    end_build()
    assert counted({"die": [1, 2]}) is first
    assert counted({"die": [1, 3]}) is not first
    with speaking({"messages": {"Roll": ["Wurf"]}, "plurals": []}):
        assert counted({"die": [1, 2]}) is not first


def test_what_goes_unused_is_forgotten_but_not_a_part_of_what_is_used():
    unused, part = counted("unused"), counted("part")
    for _ in range(20):
        end_build()
        remembered(lambda: counted("part"), "whole")
    assert counted("part") is part
    assert counted("unused") is not unused
