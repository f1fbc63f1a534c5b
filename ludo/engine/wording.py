"""The options, their values and the presets, in words for players."""

# option -> (title, description, {value: description}). These are all the values there are.
OPTIONS: dict[str, tuple[str, str, dict[int | str, str]]] = {
    "dice": (
        "Dice",
        "How many dice you roll at a time.",
        {
            1: "One die. A 6 earns another roll.",
            2: "Two dice, played one at a time in the order you like. Only a double 6 earns "
            "another roll.",
        },
    ),
    "must_enter": (
        "A 6 must enter",
        "Whether a 6 has to bring a token out of your yard when it can.",
        {
            True: "While a token can come out, a 6 does nothing else.",
            False: "A 6 may bring a token out or move one that is already playing.",
        },
    ),
    "safe_squares": (
        "Safe squares",
        "Whether the track has squares where no token is captured.",
        {
            True: "The four start squares and the four stars shelter every colour.",
            False: "The track has no shelter. Only your own column is out of reach.",
        },
    ),
    "blockade": (
        "Blockades",
        "What two or more of your tokens do to other colours when they share a track square "
        "that is not safe. They can never be captured there.",
        {
            "off": "They stop nobody.",
            "wall": "Nobody else gets past them, and no opponent lands on them.",
            "six_passes": "Others get past them only with a 6, and no opponent lands on them.",
            "pair": "Others must land on them before going further. Your two tokens move "
            "together, on even rolls and by half the roll, until they reach a safe square or "
            "your column.",
        },
    ),
    "capture_required": (
        "Capture before going home",
        "Whether you need a capture to open your column.",
        {
            True: "Until you have captured once, your tokens pass your column and go round again.",
            False: "Your column is open from the start.",
        },
    ),
    "capture_goes_home": (
        "A capture goes home",
        "What becomes of the token that makes a capture.",
        {True: "It jumps straight to home.", False: "It stays where it landed."},
    ),
    "capture_bonus": (
        "Roll again after a capture",
        "Whether capturing earns a roll. One roll never earns more than one more.",
        {True: "A capture earns another roll.", False: "A capture earns no roll."},
    ),
    "home_bonus": (
        "Roll again after reaching home",
        "Whether bringing a token home earns a roll. One roll never earns more than one more.",
        {True: "A token that gets home earns another roll.", False: "Getting home earns no roll."},
    ),
    "three_sixes": (
        "Three 6s in a row",
        "The third 6 in a row (with two dice, the third double 6) is never played. This is what "
        "happens instead.",
        {
            "reroll": "You keep your moves and roll again.",
            "end_turn": "You keep your moves and your turn ends.",
            "undo_turn": "Everything since the first 6 is taken back and your turn ends.",
        },
    ),
    "teams": (
        "Teams",
        "Whether opposite colours play together.",
        {
            True: "Red and yellow play green and blue. Partners never capture each other, one "
            "who has finished rolls for the other, and they win when both have finished.",
            False: "Everyone plays alone.",
        },
    ),
    "play_on": (
        "Play on for places",
        "Whether a game without teams continues once it has a winner.",
        {
            True: "The others play on until only one is left.",
            False: "The game stops, and the others rank by the steps they still had to go.",
        },
    ),
    "start_out": (
        "Tokens that start out",
        "How many of your tokens begin on your start square instead of in your yard.",
        {
            0: "All four tokens begin in the yard.",
            1: "One token begins on your start square.",
            2: "Two tokens begin on your start square.",
            3: "Three tokens begin on your start square.",
            4: "All four tokens begin on your start square.",
        },
    ),
    "tokens_to_win": (
        "Tokens to bring home",
        "How many tokens you have to bring home to finish. Your others then join them.",
        {
            1: "You finish with your first token home.",
            2: "You finish with two tokens home.",
            3: "You finish with three tokens home.",
            4: "All four tokens have to get home.",
        },
    ),
    "enter_on_one": (
        "A 1 enters too",
        "Whether a 1 brings a token out of your yard, as a 6 does.",
        {
            True: "A 1 or a 6 brings a token out. Where a 6 must enter, so must a 1. It earns no "
            "roll.",
            False: "Only a 6 brings a token out.",
        },
    ),
    "must_capture": (
        "Captures are compulsory",
        "Whether you have to capture when one of your moves can.",
        {
            True: "If a move captures, you must play it, or another that does.",
            False: "You may pass up a capture.",
        },
    ),
}

# preset -> (title, description)
PRESETS = {
    "standard": (
        "Standard",
        "One die, safe squares and pairs that block the way. You need a capture before you can "
        "go home, and each capture earns a roll.",
    ),
    "competitive": (
        "Competitive",
        "Standard, but stricter: a capture earns no roll, and a third 6 takes back the whole run.",
    ),
    "partners": (
        "Partners",
        "Standard for two teams of two. The first team with all eight tokens home wins.",
    ),
    "loudoo": (
        "Loudoo",
        "Two dice and no safe squares. A token that captures jumps straight home, and only a 6 "
        "gets past a blockade.",
    ),
    "loudoo-one-die": ("Loudoo with one die", "Loudoo at a slower pace, with a single die."),
    "casual": (
        "Casual",
        "As most phone apps play it: no blockades, no capture needed, and another roll for each "
        "capture and each token home.",
    ),
    "quick": (
        "Quick",
        "Casual, cut short: two of your tokens start on the board, and the first token home wins.",
    ),
}
