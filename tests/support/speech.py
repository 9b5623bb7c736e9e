"""Gives a page the speech engine of the client's unit tests, and reads what it has said."""

import json
from pathlib import Path

ENGINE = (Path(__file__).parents[1] / "client/speech-engine.js").read_text().replace("export ", "")


def voice(lang, *, is_local=True):
    name = f"{'local' if is_local else 'network'} {lang}"
    return {"name": name, "voiceURI": name, "lang": lang, "localService": is_local, "default": True}


VOICES = [voice("en-US", is_local=False), *map(voice, ("en-GB", "es-ES", "fr-FR", "de-DE"))]


async def listen(page, voices=VOICES, ms_per_letter=1):
    """As in Chromium, the voices are listed only a while after they are first asked for."""
    await page.add_init_script(
        f"""{{
            {ENGINE}
            const engine = new SpeechEngine({ms_per_letter});
            engine.getVoices = () => {{
                delete engine.getVoices;
                setTimeout(() => {{
                    engine.voices = {json.dumps(voices)};
                    engine.onvoiceschanged?.();
                }}, 50);
                return [];
            }};
            Object.defineProperty(window, "speechSynthesis", {{value: engine, configurable: true}});
            window.SpeechSynthesisUtterance = Utterance;
        }}"""
    )


async def said(page):
    """Every text that was begun."""
    return await page.evaluate("speechSynthesis.heard.map(({text}) => text)")


async def hear(page, words):
    """Wait until a text with these words has been said to its end."""
    await page.wait_for_function(
        "words => speechSynthesis.heard.some(({text, isWhole}) => isWhole && text.includes(words))",
        arg=words,
    )
