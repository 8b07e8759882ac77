// F-MIS, which Simple borrows for want of its own table (S-MIS).
#pragma once

#include "model/gboh/game.h"

namespace acies::gboh {

/// A scorpion's range, and one hex more downhill.
inline constexpr int longestShot = 8;

/// A unit, or the screen of an elephant, which has missiles of its own (F-EL-2).
struct Shooter {
    Shooter(PieceId itsUnit, bool itsScreen = false) : unit(itsUnit), isScreen(itsScreen) {}
    static Shooter of(const Answer& shot) { return {shot.piece, shot.verb == Verb::FireScreen}; }

    PieceId unit;
    bool isScreen;
};

/// In SPQR, every elephant but a leader's.
bool hasScreen(const Table& table, PieceId unit);
bool isArmed(const Table& table, Shooter shooter);

/// The chart that it reads, and its row there.
std::pair<const char*, std::string> weaponOf(const Table& table, Shooter shooter);
/// On level ground; 0 for a unit with nothing to shoot.
int rangeOf(const Table& table, PieceId unit);
/// What a shot at its hex is aimed at: the top unit, or in SPQR a leader who is alone.
bool isTarget(const Table& table, PieceId piece);
Refusal whyNotFire(const Table& table, Shooter weapon, PieceId target);
/// Whether the target is within the unit's range and sight, which run through its front and flanks.
bool isWithinReach(const Table& table, Shooter shooter, PieceId target);
/// All but foot javelins.
bool shootsWorseOnTheMove(const Table& table, PieceId unit);

/// A `range` above 0 counts in place of the distance.
Step fire(Shooter shooter, PieceId target, int range = 0);
/// At range 2, and on the move.
Step fireWhileWithdrawing(PieceId shooter, PieceId target);

} // namespace acies::gboh
