"""The joining of the client's files."""

import json
import subprocess

import pytest

from gofish.assets import bundler
from gofish.assets.files import client_folder

# TypeScript parses each pair, and names those whose trees differ in more than imports and exports.
COMPARE = """
const ts = require("typescript");
function tree(code) {
  const nodes = [];
  (function visit(node) {
    const isLink = ts.isImportDeclaration(node) || ts.isExportDeclaration(node);
    const taken = ts.isVariableStatement(node) && node.declarationList.declarations[0].initializer;
    if (isLink || taken?.text?.startsWith("$") && ts.isIdentifier(taken)) return;
    if (node.kind === ts.SyntaxKind.ExportKeyword) return;
    nodes.push([node.kind, ts.isSourceFile(node) ? "" : node.text]);
    ts.forEachChild(node, visit);
  })(ts.createSourceFile("a.ts", code, ts.ScriptTarget.Latest));
  return JSON.stringify(nodes);
}
const pairs = Object.entries(JSON.parse(require("fs").readFileSync(0, "utf8")));
const changed = pairs.filter(([, [before, after]]) => tree(before) !== tree(after));
console.log(JSON.stringify(changed.map(([name]) => name)));
"""


def join(part, sources):
    modules = {name: bundler.parse(name, source) for name, source in sources.items()}
    return bundler.join_modules(part, modules)


def node(script, folder, given=""):
    done = subprocess.run(
        ["node", "-e", script], cwd=folder, input=given, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_joined_modules_keep_their_own_scopes_and_their_strings(tmp_path):
    texts = ["http://a  b", "/** x */ y /* z */", "two\n  // lines\nexport const c = 1, d = 2;"]
    sources = {
        "js/base/index.js": "// Said nowhere.\nconst own = 1;\nexport const one = () => own;",
        "js/top/index.js": 'import {\n  one as first,\n} from "../base/index.js";\n'
        'export { texts } from "./deep/two-words.js";\n'
        "const own = 2, quote = /[\"'] /;\nexport function all() {\n"
        "  return [first(), own, quote.source];\n}",
        "js/top/deep/two-words.js": "/** Nor this. */\n"
        "export const texts = [\"{}\", '{}', `{}`];".format(*texts),
    }
    (tmp_path / "package.json").write_text('{"type": "module"}')
    for part in ("base", "top"):
        (tmp_path / f"{part}.js").write_text(joined := join(part, sources))
        assert "Said" not in joined and "Nor" not in joined
    script = """import("./top.js").then(({ default: top }) =>
        console.log(JSON.stringify([top.all(), top.texts])))"""
    assert node(script, tmp_path) == [[1, 2, "[\"'] "], texts]


@pytest.mark.parametrize(
    "source",
    [
        "export const a = 1, b = 2;",
        "export const a = () => { return [1, 2]; },\n  b = 2;",
        "export const { a, b } = {};",
        "export let changing = 1;",
        "export default 1;",
        "const a = 1;\nexport { a };",
        'export * from "./other.js";',
        'import * as all from "./other.js";',
        'import "./other.js";',
        'import { missing } from "./other.js";',
        'import { there } from "./missing.js";',
        'import { self } from "./index.js";\nexport const self = 1;',
        "const late = await 1;",
        "const text = `a ${true ? `b  c` : ''}`;",
        "const text = `a ${f({ b: 1 }, `c  d`)}`;",
        "const test = (text) => /a b/.test(text);",
        "const test = (text) =>\n  /a b/.test(text);",
    ],
)
def test_a_module_that_joining_would_change_is_refused_by_name(source):
    with pytest.raises(ValueError, match=r"js/part/index\.js"):
        join("part", {"js/part/index.js": source, "js/part/other.js": "export const there = 1;"})


def test_every_module_of_the_client_means_what_it_did():
    folder = client_folder()
    sources = {p.relative_to(folder).as_posix(): p.read_text() for p in folder.glob("js/*/**/*.js")}
    pairs = {name: [source, bundler.parse(name, source).code] for name, source in sources.items()}
    pairs["control"] = ["f(/a b/)", "f(/ab/)"]
    assert len(pairs) > 100
    assert node(COMPARE, folder.parent, json.dumps(pairs)) == ["control"]


def test_a_sheet_keeps_its_strings_and_the_spaces_in_its_selectors():
    sheet = """/* Gone. */ @layer a, b;
    @layer a {
      .a :is(b) { content: "/* kept */"; }
      @container (min-width: 3px) { .c ::before { width: calc(1px + 2px); } }
      .d :hover { top: 0; }
    }"""
    assert bundler.join_sheets({"css/part/a.css": sheet}) == (
        '@layer a,b;@layer a{.a :is(b){content:"/* kept */"}'
        "@container (min-width:3px){.c ::before{width:calc(1px + 2px)}}.d :hover{top:0}}"
    )
