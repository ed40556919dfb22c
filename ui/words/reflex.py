"""Entries about cards, turns, attacks and defences."""

from engine.journal import Entry
from ui.words.wording import Wording


def _effect(entry: Entry) -> str:
    armour = " Armour stops {absorbed}." if entry.facts["absorbed"] else ""
    harmless = " {who} is unharmed." if entry.facts["harmless"] else ""
    return "The {attack} lands on {who}: each 4 or 5 is {lesser}, each 6 is {greater}." + armour + harmless


WORDS = {
    "deal": Wording(
        "the deal",
        lambda e: (
            "Exchange {exchange}: " + ("deal five cards each." if e.facts["real"] else "the hands are dealt.")
        ),
    ),
    "short-of-cards": Wording("the deal", "An exchange would need {needed} cards, and this deck has {held}."),
    "pick": Wording("{who}’s choice of card"),
    "pick-at-random": Wording("picking at random"),
    "reveal": Wording("the reveal", "Round {round}: {cards}."),
    "empty-round": Wording("the round", "Round {round} passes with nobody able to act."),
    "exchange-ended": Wording("the end of the exchange", "Exchange {exchange} is over."),
    "group-turn": Wording("the turn of {group}"),
    "forfeit": Wording("{who}’s turn", "{who} spends this turn screening."),
    "screen": Wording("{who}’s screen", "{who} screens, at the cost of their next check."),
    "screen-ended": Wording("{who}’s turn", "{who} stops screening."),
    "bleeds": Wording("{who}’s bleeding", "{who} bleeds."),
    "attack": Wording("{who}’s attack", "{who} attacks {target} with {attack}. {check}."),
    "defence": Wording("{who}’s {defence}", "{who} tries to {defence} a margin of {against}. {check}."),
    "attack-stopped": Wording("{who}’s defence", "{who} stops the {attack}."),
    "undefended": Wording("{who} taking the blow"),
    "effect": Wording("the effect dice", _effect),
    "knocked-down": Wording("knocking {who} down", "{who} is knocked down."),
}
