"""Making any move by touch alone, the way that a person would."""

from typing import assert_never

from game.rules import moves as m
from game.rules.board import SQUARES
from game.rules.moves import Move
from game.ui.live_game.bidding import RAISES
from tests.kit.robot import Robot


def taps_for(robot: Robot, move: Move) -> list[str]:
    match move:
        case m.Build(square) | m.Sell(square):
            sheet = "build" if isinstance(move, m.Build) else "sell"
            return [sheet, f"square-{SQUARES[square].family[0]}", f"add-{square}", "confirm"]
        case m.Mortgage(square) | m.Redeem(square):
            return ["mortgage", f"square-{square}", "confirm"]
        case m.GiveUp(player):
            return (
                ["give-up", "hold"]
                if robot.picture.target("give-up")
                else ["menu", "menu-give-up", f"who-{player}", "hold"]
            )
        case m.Offer(to, give, take, give_cash, take_cash):
            several = sum(not player.out for player in robot.game.position.players) > 2
            taps = ["trade", "back"] * bool(robot.game.offers.draft)  # Cancelling clears the last draft.
            taps += ["trade", *[f"partner-{to}"] * several, *(f"square-{lot}" for lot in give + take)]
            for side, cash in ("maker", give_cash), ("receiver", take_cash):
                taps += [f"{side}-cash", *(f"key-{digit}" for digit in str(cash)), "done"] * bool(cash)
            return [*taps, "confirm", *["send"] * bool(robot.game.seats[to].computer)]
        case m.Throw():
            return ["throw"]
        case m.UseCard():
            return ["use-card"]
        case m.Buy():
            return ["buy", "confirm"]
        case m.Pay():
            return ["pay", "confirm"]
        case m.End():
            return ["end"]
        case m.Accept():
            return ["take-over", "accept"]
        case m.Decline():
            return ["take-over", "decline"]
        case m.Withdraw():
            return ["withdraw"]
        case m.CountUp():
            return ["menu", "menu-count", "hold"]
        case m.Bid(player, amount):
            assert robot.game.position.auction is not None
            taps, rest = [], amount - robot.game.position.auction.bid
            for step in reversed(RAISES):
                times, rest = divmod(rest, step)
                taps += [f"raise-{player}-{step}"] * times
            return [*taps, f"confirm-{player}-{amount}"]
        case m.Pass(player):
            return [f"pass-{player}", f"confirm-{player}-pass"]
        case m.TimeUp():
            raise ValueError(f"no button makes {move}")
        case _:
            assert_never(move)


def make(robot: Robot, move: Move) -> None:
    """Animations are hurried by a tap, as far as they can be."""
    while robot.app.sheet:  # A computer's answer to the last offer.
        robot.tap("back")
    for name in taps_for(robot, move):
        robot.press(name)
        if robot.game.busy:
            robot.touch((1, 1))
        robot.wait(0.35)
