"""Entries about cards, turns, attacks and defences."""

from engine.table.journal import Entry
from ui.words.wording import Wording, counted, isolated


def _effect(entry: Entry) -> str:
    armour = " Armour stops {absorbed}." if entry.facts["absorbed"] else ""
    harmless = " {who} is unharmed." if entry.facts["harmless"] else ""
    return "The {attack} lands on {who}: each 4 or 5 is {lesser}, each 6 is {greater}." + armour + harmless


def _deal(entry: Entry) -> str:
    real = f"deal {counted(int(entry.facts['cards']), 'card')} each."
    return "Exchange {exchange}: " + (real if entry.facts["real"] else "the hands are dealt.")


def _reveal(entry: Entry) -> str:
    """Each name is isolated alone, or one that runs right to left would reverse the order of play."""
    parts = (played.rpartition(" ") for played in str(entry.facts["cards"]).split(", "))
    cards = ", ".join(f"{isolated(name)}{space}{isolated(card)}" for name, space, card in parts)
    return "Round {round}: " + cards.replace("{", "{{").replace("}", "}}") + "."


def _screen(entry: Entry) -> str:
    cost = ", at the cost of their next check" if entry.facts["forfeit"] else ""
    return "Corrected: {who} " + (f"is screening{cost}." if entry.facts["screening"] else "is not screening.")


WORDS = {
    "deal": Wording("the deal", _deal),
    "short-of-cards": Wording("the deal", "An exchange would need {needed} cards, and this deck has {held}."),
    "pick": Wording("{who}’s choice of card"),
    "pick-at-random": Wording("picking at random"),
    "reveal": Wording("the reveal", _reveal),
    "round-corrected": Wording(
        "correcting the round", "Corrected: it is round {round} of exchange {exchange}."
    ),
    "card-corrected": Wording("correcting the card of {who}", "Corrected: the card of {who} is {card}."),
    "turn-given": Wording("giving {who} the turn", "The referee gives {who} the turn."),
    "turn-skipped": Wording("skipping {who}", "{who} sits out this round."),
    "screen-corrected": Wording("correcting {who}’s screen", _screen),
    "empty-round": Wording("the round", "Round {round} passes with nobody able to act."),
    "exchange-ended": Wording("the end of the exchange", "Exchange {exchange} is over."),
    "group-turn": Wording("the turn of {group}"),
    "forfeit": Wording("{who}’s turn", "{who} spends this turn screening."),
    "screen": Wording("{who}’s screen", "{who} screens, at the cost of their next check or action."),
    "screen-ended": Wording("{who}’s turn", "{who} stops screening."),
    "bleeds": Wording("{who}’s bleeding", "{who} bleeds."),
    "attack": Wording("{who}’s attack", "{who} attacks {target} with {attack}. {check}."),
    "defence": Wording("{who}’s {defence}", "{who} tries to {defence} a margin of {against}. {check}."),
    "attack-stopped": Wording("{who}’s defence", "{who} stops the {attack}."),
    "undefended": Wording("{who} taking the blow"),
    "effect": Wording("the effect dice", _effect),
    "knocked-down": Wording("knocking {who} down", "{who} is knocked down."),
}
