"""The 168 pictures. The numbers of each case share a theme that fits its title."""

from typing import NamedTuple

DECK_SIZE = 168
DEAL_SIZE = 20


class Card(NamedTuple):
    number: int
    name: str  # In English; the page has the other languages.


# fmt: off
_NAMES = (
    "apple", "cat", "orange", "cow", "dog", "pig", "chicken",
    "wolf", "duck", "ship", "bee", "fox", "rose", "butterfly",
    "fish", "strawberry", "anchor", "whale", "pepper", "octopus", "ladybug",
    "turtle", "lemon", "lion", "monkey", "owl", "bear", "fire engine",
    "penguin", "bat", "snail", "heart", "banana", "dragon", "compass",
    "grape", "bird", "honey", "map", "cheese", "sheep", "cherry",
    "pear", "milk", "lipstick", "egg", "bread", "carrot", "key",
    "bean", "diamond", "cake", "crab", "pizza", "mushroom", "ice cream",
    "ring", "chocolate", "cup", "balloon", "magnet", "sun", "car",
    "pineapple", "watermelon", "rain", "horse", "star", "rabbit", "rainbow",
    "crown", "snowman", "deer", "lightning", "coin", "wave", "frog",
    "mountain", "snake", "volcano", "island", "tree", "coconut", "cactus",
    "leaf", "nest", "corn", "feather", "mailbox", "shell", "suitcase",
    "house", "airplane", "door", "bed", "chair", "Santa", "bathtub",
    "squirrel", "backpack", "moon", "soap", "bone", "toothbrush", "tooth",
    "broom", "light bulb", "clock", "book", "pencil", "train", "scissors",
    "thread", "hammer", "sword", "axe", "wood", "spoon", "boot",
    "peanut", "knife", "hat", "shoe", "drum", "castle", "chestnut",
    "parrot", "sunflower", "sock", "wheat", "lock", "glove", "dress",
    "glasses", "camel", "guitar", "ghost", "umbrella", "ball", "bicycle",
    "pumpkin", "tractor", "rocket", "fire", "candle", "gift", "elephant",
    "bell", "spider", "piano", "trumpet", "camera", "tent", "eye",
    "baby", "wand", "mouse", "pea", "telephone", "television", "trophy",
    "ladder", "plant", "envelope", "meat", "telescope", "princess", "avocado",
)
# fmt: on

DECK = {number: Card(number, name) for number, name in enumerate(_NAMES, 1)}
