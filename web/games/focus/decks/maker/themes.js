// Our cards by theme, model-labelled. Each theme has enough cards to be a deck by itself.

/** A card is named in English, with a hyphen for a space. */
export const THEMES = {
  christmas: `Santa gift snowman tree star bell deer sock candle chocolate orange chestnut glove hat
    boot fire wood cake penguin envelope moon house drum train baby trumpet`,
  halloween: `pumpkin ghost bat spider broom candle bone cat moon owl wolf wand hat frog snake
    castle mushroom lightning eye tooth chocolate key door`,
  spring: `rabbit egg chocolate chicken bell nest bird bee butterfly ladybug rose plant sheep duck
    rainbow rain sun strawberry cherry snail frog carrot umbrella`,
  animals: `cat cow dog pig chicken wolf duck bee fox butterfly fish whale octopus ladybug turtle
    lion monkey owl bear penguin bat snail bird sheep crab horse rabbit deer frog snake squirrel
    parrot camel elephant spider mouse`,
  food: `apple orange strawberry pepper lemon banana grape honey cheese cherry pear milk egg bread
    carrot bean cake pizza mushroom ice-cream chocolate cup pineapple watermelon coconut corn peanut
    chestnut pumpkin pea meat avocado`,
  nature: `rose mushroom sun rain star rainbow lightning wave mountain volcano island tree cactus
    leaf nest feather shell moon wood chestnut sunflower wheat fire plant`,
  farm: `cow pig chicken duck sheep horse dog cat rabbit mouse tractor wheat corn egg milk cheese
    carrot pumpkin apple honey bee boot ladder sunflower`,
  sea: `ship anchor island crab fish whale octopus turtle penguin wave shell compass map parrot
    telescope coin sword coconut sun ice-cream ball`,
  travel: `airplane ship car train bicycle rocket suitcase backpack map compass tent camera island
    mountain camel boot hat umbrella envelope castle volcano glasses`,
  tales: `princess castle crown dragon wand frog sword dress book wolf pig apple pumpkin shoe boot
    cat ring key diamond ghost horse pea bean clock`,
  home: `house door bed chair bathtub soap toothbrush broom light-bulb clock spoon knife cup key
    lock mailbox telephone television ladder plant candle hammer sock baby`,
  school: `backpack book pencil scissors map bell chair magnet glasses ball balloon drum guitar
    piano trumpet trophy bicycle clock telescope thread apple`,
};
