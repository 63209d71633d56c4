"""Takes out of a module what only its readers need, which is a fifth of the engine's bytecode."""

import ast


def bare(source: bytes) -> bytes:
    """Without docstrings, and without the annotations of functions. Dataclasses keep theirs."""
    return ast.unparse(ast.fix_missing_locations(_Stripper().visit(ast.parse(source)))).encode()


class _Stripper(ast.NodeTransformer):
    def visit_arg(self, node: ast.arg) -> ast.arg:
        return ast.arg(node.arg)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        return ast.Pass() if isinstance(node.value, ast.Constant) else node
