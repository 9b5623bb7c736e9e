"""Joins the files of each part of the client, so that a page makes few requests.

A part is a folder of client/js/. Its modules become one module, each in a scope of its own, and
the sheets in its folder of client/css/ become one sheet. rjsmin and rcssmin take out the comments
and spaces. Whatever cannot be joined raises a ValueError; docs/client.md lists what can.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from graphlib import TopologicalSorter
from posixpath import dirname, join, normpath

from rcssmin import cssmin  # type: ignore[import-untyped]
from rjsmin import jsmin  # type: ignore[import-untyped]

# These are for code that has been through rjsmin.
_LITERAL = re.compile(
    r"""("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`(?:[^`\\]|\\.)*`"""
    r"|/(?:(?<=[(,=:\[!&|?{};>\n+*-]/)|(?<=return/))(?:[^/\\\[]|\\.|\[(?:[^\]\\]|\\.)*\])+/)",
    re.DOTALL,
)
_PLACEHOLDER = re.compile(r"\0(\d+)\0")
_IMPORT = re.compile(r"(?<![\w$.])(import|export)\{([\w$, ]*)\}from\0(\d+)\0;")
_EXPORT = re.compile(
    r"(?<![\w$.])export ((?:const |class |(?:async )?function[ *])([\w$]+))", re.ASCII
)
_INNERMOST_BRACKETS = re.compile(r"[(\[{][^()\[\]{}]*[)\]}]")
_SEVERAL_NAMES = re.compile(r"\bexport const [^;]*,")
_MODULE_SYNTAX = re.compile(r"(?<![\w$.])(?:import|export|await)\b[^;]*")

# rjsmin reads two things as plain code, and so would take their spaces out: a regular expression
# after an arrow or most keywords, and a template inside another.
_MISREAD_AFTER = ("=>", "await", "case", "else", "yield")
_PATTERN_START = re.compile(r"/(?<=\s/)[^/*].*")
_SPACELESS_TEMPLATE = re.compile(r"`(?<=[( ]`)[\w.${}()]*`")
_UNCLOSED_BLANK = re.compile(r"\$\{(?:[^{}]|\{[^{}]*\})*$")

# rcssmin takes these for rules, in which `a :is(b)` could lose its space. It knows @media.
_NEWER_GROUP = re.compile(r"@(?=(?:layer|container)\b[^;{]*\{)")
_AS_MEDIA = "@media --group-"


@dataclass
class Module:
    name: str
    code: str = ""
    """The body of a function, less the return of the exports."""
    imports: list[tuple[str, str]] = field(default_factory=list)
    """Each is another module, and a name that it must export."""
    exports: list[str] = field(default_factory=list)


def part_of(name: str) -> str:
    return name.split("/")[1]


def parse(name: str, source: str) -> Module:
    module = Module(name)
    _check_for_rjsmin(name, source)
    # Strings and patterns are set aside, so that nothing in them is taken for code.
    pieces = _LITERAL.split(jsmin(source))
    code = "".join(f"\0{at}\0" if at % 2 else piece for at, piece in enumerate(pieces))

    def take_import(found: re.Match[str]) -> str:
        other = normpath(join(dirname(name), pieces[int(found[3])][1:-1]))
        names = [one.split(" as ") for one in found[2].split(",") if one]
        module.imports += [(other, one[0]) for one in names]
        if found[1] == "export":
            module.exports += [one[-1] for one in names]
        return f"const{{{','.join(':'.join(one) for one in names)}}}={_variable(other)};"

    code = _IMPORT.sub(take_import, code)
    module.exports += [exported for _, exported in _EXPORT.findall(code)]
    top = _top_level(code)
    if fault := _SEVERAL_NAMES.search(top) or _MODULE_SYNTAX.search(_EXPORT.sub(r"\1", top)):
        raise _unjoinable(name, _PLACEHOLDER.sub("…", fault[0]))
    module.code = _PLACEHOLDER.sub(lambda found: pieces[int(found[1])], _EXPORT.sub(r"\1", code))
    return module


def join_modules(part: str, modules: Mapping[str, Module]) -> str:
    """One module, whose default export is what the part's index.js exports.

    `modules` are those of every part, by name.
    """
    own = {name: module for name, module in modules.items() if part_of(name) == part}
    for name, module in own.items():
        for other, wanted in module.imports:
            if other not in modules or wanted not in modules[other].exports:
                raise _unjoinable(name, f"{wanted}, which {other} does not export")
    graph = {name: [other for other, _ in module.imports] for name, module in own.items()}
    pieces = [
        f"export const {_variable(name)}=(()=>{{{own[name].code}\n"
        f"return{{{','.join(own[name].exports)}}}}})();"
        if name in own
        else f'import{{{_variable(name)}}}from"./{part_of(name)}.js";'
        for name in TopologicalSorter(graph).static_order()
    ]
    return "\n".join([*pieces, f"export default {_variable(f'js/{part}/index.js')};\n"])


def join_sheets(sheets: Mapping[str, str]) -> str:
    joined: str = cssmin(_NEWER_GROUP.sub(_AS_MEDIA, "".join(sheets.values())))
    return joined.replace(_AS_MEDIA, "@")


def _check_for_rjsmin(name: str, source: str) -> None:
    for pattern in _PATTERN_START.finditer(source):
        if source[: pattern.start()].rstrip().endswith(_MISREAD_AFTER):
            raise _unjoinable(name, f"{pattern[0]} (give the pattern a name)")
    for template in _SPACELESS_TEMPLATE.sub("", source).split("`")[:-1]:
        if fault := _UNCLOSED_BLANK.search(template):
            raise _unjoinable(name, f"{fault[0]}` (give the inner template a name)")


def _top_level(code: str) -> str:
    """The code, less all that is in brackets."""
    count = 1
    while count:
        code, count = _INNERMOST_BRACKETS.subn(" ", code)
    return code


def _unjoinable(name: str, cause: str) -> ValueError:
    return ValueError(f"{name} cannot be joined with its part, because of: {cause}")


def _variable(name: str) -> str:
    return name.removeprefix("js").removesuffix(".js").replace("/", "$").replace("-", "_")
