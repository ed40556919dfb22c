"""Random legal play, with what must hold after every step in any kind of scene."""

import json
from dataclasses import replace

from engine.character import Sheet
from engine.party.characters import AddHeroes
from engine.party.corrections import Adjust, SetOut
from engine.play import choices, play, view_of
from engine.reflex.validity import cards_held
from engine.refusal import Refusal
from engine.resource import PARTY, SCENE, Holding, Track
from engine.save.codec import decode, encode
from engine.scenes.lifecycle import CloseScene
from engine.table import Table
from engine.table.roster import Hero
from engine.table.viewer import TABLET
from ui.screens.kinds.sentences import sentence, step_name


def saved_and_loaded(table):
    return decode(json.loads(json.dumps(encode(table))), Table)


def check_invariants(table, entries=()):
    roster, reflex = table.roster, table.reflex
    for owner in (PARTY, SCENE, *(character.id for character in roster.characters)):
        for holding in roster.holdings(owner):
            held = roster.resource(holding)
            assert 0 <= held.amount <= (held.maximum or held.amount), holding
    if reflex and reflex.dealt and not reflex.real:
        assert sorted(cards_held(reflex)) == list(reflex.deck.cards)
    if table.scene:
        table.scene.rules.validate_scene(table)
        assert choices(table, TABLET), "there is always a legal next step"
    view_of(table, TABLET)
    for entry in entries:
        assert "cannot describe" not in sentence(entry), entry
    assert not entries or step_name(entries) != "a step", entries[0]


def meddling(table, random):
    """A correction that a referee might make at any moment. It may be refused."""
    who = random.choice(table.roster.characters).id
    return random.choice(
        [
            Adjust(Holding(who, random.choice(list(Track)).value), random.choice([-9, -2, 3, 20])),
            SetOut(who, random.random() < 0.3),
            AddHeroes((Hero(Sheet("Latecomer")),)),
        ]
    )


def random_steps(table, random, steps, meddle=meddling, meddling_rate=0.08):
    """Yield the table before, the command and what was played, until the scene ends or the steps run out.

    Every listed choice must be accepted. `meddle(table, random)` supplies commands that need not be.
    """
    for _ in range(steps):
        if table.scene is None or (table.scene.over and not table.agenda):
            return
        offered = [choice for choice in choices(table, TABLET) if choice != CloseScene()]
        by_hand = random.random() < 0.05
        if random.random() < meddling_rate and table.roster.characters:
            command = meddle(table, random)
            try:
                played = play(table, command, TABLET)
            except Refusal:
                continue
        else:
            # Choosing the kind first keeps the many ways to yield from ending every game early.
            kind = random.choice(
                [type(choice) for choice in offered[:1] * 8] + sorted({*map(type, offered)}, key=str)
            )
            command = random.choice([choice for choice in offered if type(choice) is kind])
            played = play(table, command, TABLET, by_hand=by_hand)
        check_invariants(played.table, played.entries)
        yield table, command, played
        table = played.table


def play_defaults(table, limit=20_000):
    """Press only the primary button until the scene is over."""
    for _ in range(limit):
        if table.scene.over and not table.agenda:
            return table
        table = play(table, choices(table, TABLET)[0], TABLET).table
    raise AssertionError("the primary action alone did not reach an end")


def with_other_secrets(table, random):
    """The same table but for the seed and every card that is not face up."""
    table = replace(table, chance=replace(table.chance, seed="another"))
    reflex = table.reflex
    if reflex is None:
        return table
    hidden = [card for card in reflex.deck.cards if all(card not in seat.played for seat in reflex.seats)]
    swap = dict(zip(hidden, random.sample(hidden, len(hidden)), strict=True))

    def swapped(cards):
        return tuple(swap.get(card, card) for card in cards)

    seats = tuple(
        replace(s, hand=swapped(s.hand), handed_in=swapped(s.handed_in), face_down=swap.get(s.face_down))
        for s in reflex.seats
    )
    return replace(table, reflex=replace(reflex, pile=swapped(reflex.pile), seats=seats))
