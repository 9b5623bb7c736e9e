// Spanish, model-made.

export default {
  "print.size": "Tamaño de las cartas",
  "print.size.option": "{count} por página",
  "print.backs": "Dorsos",
  "print.backs.about": "Imprime a doble cara, girando por el borde largo.",
  "print.plain": "Blanco y negro",
  "print.plain.about": "Gasta menos tinta y se fotocopia bien.",
  "print.rules": "Reglas",
  "print.rules.about": "Una hoja que explica cómo se juega.",
  "print.count": "Cartas: {cards}. Hojas para recortar: {sheets}. Caben en papel A4 y carta.",
  "paper.selection":
    "Tomad para cada partida las cartas de {sets} líneas. Si dos líneas comparten un elemento, tomad solo una.",
  "paper.deal": "Barajad y repartid según esta tabla. Dejad el resto boca abajo en un montón.",
  "paper.players": "Jugadores",
  "paper.cards": "Cartas para cada uno",
  "paper.books":
    "Baja cada familia boca arriba en cuanto la tengas. Si te quedas sin cartas, roba una. Cuando estén todas las familias, gana quien tenga más.",
  "paper.suits": "Picas y tréboles cuentan como negro; corazones y diamantes, como rojo.",
  "paper.key": "Qué va con qué",
  "paper.qr": "Escanéalo para jugar en pantalla.",
};
