"""Taking the spaces out of the style sheets changes no rule."""

from gofish.assets import bundler
from gofish.assets.files import client_folder

# The browser prints a value that has a variable in it as it was written, so there only the spaces
# that can matter are compared.
RULES = r"""text => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(text);
    const tight = (css) => css.replace(/\s+/g, " ").replace(/ ?([,)]) ?|(\() /g, "$1$2");
    const flat = (rules) => [...rules].flatMap((rule) => [
        rule.selectorText ?? rule.conditionText ?? rule.name ?? rule.keyText,
        tight(rule.style?.cssText ?? ""),
        ...flat(rule.cssRules ?? []),
    ]);
    return flat(sheet.cssRules);
}"""


async def test_the_browser_reads_the_same_rules_from_the_joined_sheets(page):
    sheets = {str(path): path.read_text() for path in client_folder().glob("css/*/*.css")}
    written = await page.evaluate(RULES, "".join(sheets.values()))
    assert len(written) > 1000
    assert await page.evaluate(RULES, bundler.join_sheets(sheets)) == written
