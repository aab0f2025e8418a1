"""Bidding and passing, under the house rule of auctions. `rounds.end` opens the auction."""

from msgspec.structs import replace

from game.rules.events import BidMade, Log, Passed, Unsold
from game.rules.lots import hand_over
from game.rules.money import check_cash, transfer
from game.rules.moves import Bid, Pass
from game.rules.position import BANK, Auction, Position
from game.rules.refusals import Refusal
from game.rules.rounds import check_playing, next_round


def check_bidder(p: Position, move: Bid | Pass) -> Refusal | None:
    if p.auction is None:
        return Refusal("no-auction")
    if refusal := check_playing(p, move.player):
        return refusal
    if move.player == p.auction.leader:
        return Refusal("highest-bidder", None, move.player)
    return None if move.player in p.bidders else Refusal("not-bidding", None, move.player)


def check_bid(p: Position, move: Bid) -> Refusal | None:
    if refusal := check_bidder(p, move):
        return refusal
    minimum = _auction(p).minimum
    if move.amount < minimum:
        return Refusal("bid-too-low", None, move.player, minimum)
    return check_cash(p, move.player, move.amount)


def bid(p: Position, move: Bid, log: Log) -> None:
    p.auction = replace(_auction(p), leader=move.player, bid=move.amount)
    log.append(BidMade(move.player, p.auction.square, move.amount))
    _close_if_settled(p, log)


def drop_out(p: Position, move: Pass, log: Log) -> None:
    auction = _auction(p)
    p.auction = replace(auction, passed=tuple(sorted((*auction.passed, move.player))))
    log.append(Passed(move.player, auction.square))
    _close_if_settled(p, log)


def _close_if_settled(p: Position, log: Log) -> None:
    if p.bidders:
        return
    auction, p.auction = _auction(p), None
    if auction.leader is None:
        log.append(Unsold(auction.square))
    else:
        transfer(p, log, auction.leader, BANK, auction.bid, "auction", auction.square)
        hand_over(p, log, auction.square, auction.leader)
    next_round(p, log)


def _auction(p: Position) -> Auction:
    assert p.auction is not None
    return p.auction
