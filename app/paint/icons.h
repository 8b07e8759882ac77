// Single things for palettes and keys, each fitted into the middle of `box`.
#pragma once

#include "app/paint/scene.h"

#include <QRectF>
#include <QString>

class QPainter;

namespace acies::paint {

/// With none given, the type's full strength.
struct Strength {
    int blocks = 0;
    int full = 0;
};

/// By a type's id in either system, or by ancients::lookWord(). Any other word gives a leader's disc.
void paintTypeIcon(QPainter& painter, const QRectF& box, std::string_view type, int side,
                   Strength strength = {});
/// One hex of a kind of the system's, "hill" included, or of plain ground for any other word.
void paintTerrainIcon(QPainter& painter, const QRectF& box, std::string_view kind, int level = 0);
void paintDie(QPainter& painter, const QRectF& box, Face face);
/// "unit/TYPE/SIDE", perhaps with "/BLOCKS/FULL"; "terrain/KIND", "level/N", "die/FACE", or "code/TEXT" for a
/// QR code.
void paintSubject(QPainter& painter, const QRectF& box, const QString& subject);

} // namespace acies::paint
