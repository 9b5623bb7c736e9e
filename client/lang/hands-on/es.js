// Spanish.

export default {
  "hands.choose": "Entrega lo que te pide o di «¡A pescar!».",
  "hands.wrong": "Casi. ¡Mira otra vez!",
  "hands.give": "¡Tienes esa carta! Tócala para entregarla.",
  "hands.refuse": "No tienes. Toca el pez: «¡A pescar!».",
  "hands.fish": "¡Pesca una carta!",
  "hands.card": "Carta {place} de {count}",
  "little.rank": "¡Te toca! Toca una carta.",
  "little.seat": "¿Quién tiene {wanted}? Toca una cara.",
  "little.name": "¡{rank}!",
  "little.again": "¡Toca para jugar otra vez!",
  "little.lock": "Para mayores: mostrar las herramientas",
  "little.hold": "Mayores: mantened pulsado el candado dos segundos.",
  "little.wait": "Espera un poquito. ¡El juego empieza pronto!",
  "little.offline": "El juego se ha parado un momento. Espera un poquito o llama a un mayor.",
  "little.cover": "¡Le toca a {name}! Deja el dedo sobre tu dibujo.",
};
