"""Joins the many small files of each part of the client, so that a page makes few requests.

A part is a folder of client/js/. Its modules become one module, each in a scope of its own, and
the sheets in its folder of client/css/ become one sheet. docs/client.md lists what they may use.
"""

import re
from collections.abc import Mapping
from graphlib import TopologicalSorter
from posixpath import dirname, join, normpath

_IMPORT = re.compile(r'^import \{([^}]*)\} from "(\.[^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:const|class|(?:async )?function\*?) (\w+))", re.MULTILINE)
_OTHER_SYNTAX = re.compile(r"^(?:import|export|await)\b.*", re.MULTILINE)
_SCRIPT_COMMENT = re.compile(r"^ *//[^\n]*|/\*\*\s.*?\*/", re.MULTILINE | re.DOTALL)
_STYLE_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)


def part_of(name: str) -> str:
    return name.split("/")[1]


def imports_of(name: str, source: str) -> list[str]:
    return [_resolve(name, relative) for _, relative in _IMPORT.findall(source)]


def join_modules(part: str, modules: Mapping[str, str]) -> str:
    """One module, whose default export is what the part's index.js exports."""
    imports = {name: imports_of(name, source) for name, source in modules.items()}
    pieces = [
        _scoped(name, modules[name])
        if name in modules
        else f'import {{ {_variable(name)} }} from "./{part_of(name)}.js";'
        for name in TopologicalSorter(imports).static_order()
    ]
    return "\n".join([*pieces, f"export default {_variable(f'js/{part}/index.js')};\n"])


def join_sheets(sheets: Mapping[str, str]) -> str:
    return _squeezed(_STYLE_COMMENT.sub("", "".join(sheets.values())))


def _scoped(name: str, source: str) -> str:
    def take(found: re.Match[str]) -> str:
        names = " ".join(found[1].split()).replace(" as ", ": ")
        return f"const {{ {names} }} = {_variable(_resolve(name, found[2]))};"

    code = _SCRIPT_COMMENT.sub("", source)
    exported = ", ".join(export for _, export in _EXPORT.findall(code))
    code = _EXPORT.sub(r"\1", _IMPORT.sub(take, code))
    # A string of several lines would lose its spaces.
    faults = _OTHER_SYNTAX.findall(code) + [x for x in code.split("\n") if x.count("`") % 2]
    if faults:
        raise ValueError(f"{name} cannot be joined with its part, because of: {faults[0]}")
    body = f"{_squeezed(code)}\nreturn {{ {exported} }};"
    return f"export const {_variable(name)} = (() => {{\n{body}\n}})();"


def _resolve(name: str, relative: str) -> str:
    return normpath(join(dirname(name), relative))


def _variable(name: str) -> str:
    return name.removeprefix("js").removesuffix(".js").replace("/", "$").replace("-", "_")


def _squeezed(text: str) -> str:
    return "\n".join(filter(None, (line.strip(" ") for line in text.split("\n"))))
