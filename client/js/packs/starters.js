// Ready-made lists to start from.

import { LANGUAGES, language, t } from "../shell/lib/i18n.js";

/** @typedef {{label: string, title: string, words: string[][], langs: string[]}} Starter */

/** @type {Record<string, string>} */
const SIGHT_WORDS = {
  en: "the and you was said is to of we he she they my are have go see like come here",
  es: "el la un una y de en que es yo con por mi no se los muy hay pero aquí",
  fr: "le la un une et est je tu il elle dans sur avec pour mais qui les des nous très",
  de: "der die das und ist ich du wir ein eine mit auf nicht sind hat im zu was wo hier",
  ar: "في من إلى على هذا هذه أنا أنت هو هي نحن مع عن لا نعم ما هل أين هنا كان",
};

/** In the same order in every language. @type {Record<string, Record<string, string>>} */
const TOPICS = {
  colours: {
    en: "red blue green yellow black white brown pink grey purple",
    es: "rojo azul verde amarillo negro blanco marrón rosa gris morado",
    fr: "rouge bleu vert jaune noir blanc marron rose gris violet",
    de: "rot blau grün gelb schwarz weiß braun rosa grau lila",
    ar: "أحمر أزرق أخضر أصفر أسود أبيض بني وردي رمادي بنفسجي",
  },
  animals: {
    en: "dog cat horse cow sheep bird fish rabbit mouse duck bear frog monkey",
    es: "perro gato caballo vaca oveja pájaro pez conejo ratón pato oso rana mono",
    fr: "chien chat cheval vache mouton oiseau poisson lapin souris canard ours grenouille singe",
    de: "Hund Katze Pferd Kuh Schaf Vogel Fisch Kaninchen Maus Ente Bär Frosch Affe",
    ar: "كلب قطة حصان بقرة خروف طائر سمكة أرنب فأر بطة دب ضفدع قرد",
  },
};

const FACTORS = Array.from({ length: 12 }, (_, index) => index + 1);

/** @param {number} one @param {number} other */
const product = (one, other) => [`${one} × ${other}`, String(one * other)];

/** @returns {Starter[]} */
function timesTables() {
  const numbers = FACTORS.slice(1);
  const mixed = numbers.flatMap((one, at) => numbers.slice(at).map((other) => product(one, other)));
  const tables = numbers.map((number) => ({
    title: t("starter.table", { number }),
    words: FACTORS.map((factor) => product(factor, number)),
  }));
  return [...tables, { title: t("starter.tables"), words: mixed }].map((table) => ({
    ...table,
    label: table.title,
    langs: [],
  }));
}

/** Between every two of these languages. @param {string} topic @param {string[]} tags @returns {Starter[]} */
function translations(topic, tags) {
  const title = t(`starter.${topic}`);
  const pairs = tags.flatMap((tag, at) => tags.slice(at + 1).map((other) => [tag, other]));
  return pairs.map((langs) => {
    const [words, partners] = langs.map((tag) => TOPICS[topic][tag].split(" "));
    const label = `${title}: ${langs.map((tag) => LANGUAGES[tag]).join(" – ")}`;
    return { label, title, langs, words: words.map((word, at) => [word, partners[at]]) };
  });
}

/** By the name of each group's message, with the reader's language first. @returns {Record<string, Starter[]>} */
export function starters() {
  const tags = [...new Set([language.now.tag, ...Object.keys(LANGUAGES)])];
  const title = t("starter.sight");
  return {
    sight: tags.map((tag) => ({
      label: `${title}: ${LANGUAGES[tag]}`,
      title,
      langs: [tag],
      words: SIGHT_WORDS[tag].split(" ").map((word) => [word]),
    })),
    tables: timesTables(),
    colours: translations("colours", tags),
    animals: translations("animals", tags),
  };
}
