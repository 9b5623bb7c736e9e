// Spanish, model-made.

export default {
  "guide.back": "Volver al juego",
  "guide.aim": "El objetivo",
  "guide.aim.text": "Consigue más familias que nadie. {book}",
  "guide.rules": "Las reglas",
  "guide.rules.1":
    "Cada jugador recibe siete cartas, o cinco si juegan cuatro o más. El resto queda boca abajo en el mazo.",
  "guide.rules.2": "En tu turno, pide a un jugador un valor que ya tengas.",
  "guide.rules.3": "Si tiene alguna, te las da todas y vuelves a pedir.",
  "guide.rules.4":
    "Si no tiene, dice «¡A pescar!» y robas una carta. Si es del valor que pediste, la enseñas y vuelves a pedir. Si no, tu turno termina.",
  "guide.rules.5":
    "Las familias se bajan solas. Cuando están las {books}, gana quien tenga más; con las mismas, hay empate.",
  "guide.controls": "Los controles",
  "guide.controls.1":
    "En el duelo rápido hay un botón por cada valor de tu mano, y un toque lo pide. «Nueva ronda», en el menú, reparte otra vez.",
  "guide.controls.2":
    "En las otras mesas, arrastra una carta hasta alguien. O toca una carta, toca a alguien y luego toca Pedir. Contra robots, toca el agua para que vayan más rápido.",
  "guide.controls.3":
    "Con teclado, Tab y las flechas mueven, Intro o Espacio eligen y Esc cancela.",
  "guide.controls.4": "En una mesa, H lee tu mano y S la puntuación.",
  "guide.example": "Un ejemplo",
  "guide.example.held": "Tienes",
  "guide.example.given": "Juno da",
  "guide.example.book": "¡Familia!",
  "guide.example.text":
    "Tienes {held}, así que pides {wanted} a Juno. Juno te entrega {given}. Juntas forman tu familia y, como has acertado, repites turno.",
  "guide.rules.2.matches": "En tu turno, pide a alguien la pareja de una carta que tengas.",
  "guide.rules.2.families":
    "En tu turno, pide a alguien una carta que te falte de una familia que tengas.",
  "guide.rules.3.families": "Si la tiene, te la entrega y vuelves a pedir.",
  "guide.rules.4.cut":
    "Si no, dice «¡A pescar!» y robas una carta. Si es la que pediste, la enseñas y vuelves a pedir. Si no, tu turno termina.",
  "guide.short": "Esta baraja es corta, así que pueden repartirse menos cartas.",
  "guide.controls.2.families":
    "En esta mesa, toca una familia, la carta que quieres, a un jugador y luego Pedir. Cancelar borra tu elección.",
  "guide.questions.2.answer.cut":
    "La carta robada era justo la pedida. Cualquier otra termina el turno, aunque complete una familia.",
  "guide.questions.4.answer.cut":
    "Solo una carta que vaya con otra de tu mano. Cada petición revela algo: escucha lo que piden los demás.",
  "guide.questions": "Preguntas frecuentes",
  "guide.questions.1": "¿Qué es una familia?",
  "guide.questions.1.answer": "{book} Vale un punto y nadie puede quitártela.",
  "guide.questions.2": "¿Por qué siguió un turno después de robar?",
  "guide.questions.2.answer":
    "La carta robada era justo del valor pedido. Cualquier otra termina el turno, aunque complete una familia.",
  "guide.questions.3": "¿Qué pasa con una mano vacía?",
  "guide.questions.3.answer":
    "Ese jugador roba una carta al empezar su turno. Si el mazo también está vacío, queda fuera, pero sus familias cuentan.",
  "guide.questions.4": "¿Qué valores puedo pedir?",
  "guide.questions.4.answer":
    "Solo los que tienes en la mano. Por eso cada petición revela algo: escucha lo que piden los demás.",
  "guide.questions.5": "¿Puede terminar una partida sin bajar todas las familias?",
  "guide.questions.5.answer":
    "En el duelo rápido, no. Con más jugadores, una ronda entera de fallos con el mazo vacío es un bloqueo. La mesa clásica también para cuando no queda a quién pedir.",
  "guide.questions.6": "¿Se apuesta algo?",
  "guide.questions.6.answer": "No. No hay dinero, ni apuestas, ni nada que comprar.",
  duel: "Duelo rápido",
  "guide.recall.1":
    "Elige una carta y un jugador, y toca la pareja de tu carta entre cuatro. Eso sustituye a Pedir. También sirven las teclas del 1 al 4.",
  "guide.recall.2":
    "Si eliges otra, no se pide a nadie. Todos ven la pareja correcta, robas una carta y tu turno termina.",
  "guide.recall.3":
    "Al final, solo tú ves tus parejas para repasar. Vuelven en la siguiente partida de esta mesa.",
};
