// French, model-made.

export default {
  "recall.which": "Qu’est-ce qui va avec {wanted} ?",
  "recall.whichCard": "Qu’est-ce qui va avec ta carte ?",
  "recall.known": "Cherche : {ranks}",
  "recall.goesWith": "va avec",
  "recall.pair": "{held} va avec {wanted}.",
  "recall.lesson": "À retenir",
  "recall.practise": "Tes paires à revoir",
  "recall.practiseFor": "Seulement pour {name} : paires à revoir",
  "recall.none": "Aucune cette fois. Bravo !",
};
