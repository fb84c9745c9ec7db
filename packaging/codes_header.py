"""Print `solver/core/codes.py` as a Cython header: `python codes_header.py PATH`.

In the modules that are compiled with it, each constant is a literal and each function is inlined.
"""

import ast
import sys
from pathlib import Path
from textwrap import indent


def declaration(statement: ast.stmt) -> str:
    match statement:
        case ast.AnnAssign(target=ast.Name(id=name), value=ast.expr() as value):
            return f"cdef enum: {name} = {ast.unparse(value)}"
        case ast.FunctionDef(name=name, args=ast.arguments(args=parameters), body=body):
            typed = ", ".join(f"int {each.arg}" for each in parameters)
            lines = indent("\n".join(map(ast.unparse, body)), "    ")
            return f"cdef inline int {name}({typed}) noexcept nogil:\n{lines}"
        case ast.ImportFrom(module="typing") | ast.Expr(value=ast.Constant()):
            return ""
    raise SystemExit(f"codes.py, line {statement.lineno}: this is no constant and no function")


if __name__ == "__main__":
    module = ast.parse(Path(sys.argv[1]).read_text("utf-8"))
    print(*map(declaration, module.body), sep="\n")
