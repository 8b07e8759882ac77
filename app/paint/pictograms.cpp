#include "app/paint/pictograms.h"

namespace acies::paint {
namespace {

using ancients::UnitType;

struct Stroke {
    QPainterPath path;
    /// Of the line; 0 fills the shape.
    qreal width = 0;
    /// In the colour of the block, to part one shape from another.
    bool cut = false;
};
using Figure = std::vector<Stroke>;

Figure solid(const char* shape) {
    return {{outline(shape)}};
}

Figure line(qreal width, const char* shape) {
    return {{outline(shape), width}};
}

Figure cut(qreal width, const char* shape) {
    return {{outline(shape), width, true}};
}

Figure operator+(Figure under, const Figure& over) {
    under.insert(under.end(), over.begin(), over.end());
    return under;
}

Figure shield(const char* shape) {
    return cut(7, shape) + solid(shape);
}

Figure footFigure(UnitType type) {
    const Figure runner =
        solid("O 48 27 9 9") + line(15, "M45 46 L42 62") + line(9, "M42 64 L30 80 L14 93 M42 64 L60 76 L62 94");
    const Figure soldier =
        solid("O 42 21 9 9") + line(16, "M40 40 L39 62") + line(9, "M38 64 L30 80 L24 95 M41 64 L52 80 L54 95");
    switch (type) {
    case UnitType::LightInfantry:
        return runner + line(7, "M43 44 L24 40 L20 19 M48 45 L70 52") + line(4.5, "M3 20 L80 8") +
               solid("M76 1 L99 5 L78 15 Z O 75 53 10 10");
    case UnitType::LightBow:
        return runner + line(7, "M46 44 L82 42 M44 44 L22 40") + line(6, "M68 5 Q104 42 68 79") +
               line(2.5, "M68 5 L60 42 L68 79") + solid("M88 36 L101 42 L88 48 Z");
    case UnitType::LightSling:
        return runner + line(7, "M43 44 L27 38 L25 22 M48 45 L74 50") +
               line(3.5, "M25 22 Q34 0 74 7 M25 22 Q48 8 74 12") + solid("O 80 11 9 8 O 93 32 4 4");
    case UnitType::Auxilia:
        return soldier + line(7, "M38 40 L22 50") + line(4.5, "M12 88 L22 16") +
               solid("M16 20 L24 0 L28 22 Z") + shield("O 68 56 16 33") + cut(3.5, "M68 32 L68 80") +
               cut(0, "O 68 56 6 6");
    case UnitType::MediumInfantry:
        return soldier + line(4.5, "M86 97 L86 18") + solid("M79 22 L86 0 L93 22 Z") +
               line(5, "M30 18 Q34 4 50 9") + shield("O 56 56 25 25") + cut(3.5, "O 56 56 8 8");
    case UnitType::Warriors:
        return runner + line(7, "M43 44 L25 42 L18 32") + line(4, "M42 22 Q34 18 37 8 M54 22 Q62 18 59 8") +
               line(5, "M20 44 L12 6") + solid("M14 8 L28 2 Q34 14 30 24 L16 18 L3 26 Q-2 16 1 7 Z") +
               shield("M70 28 L82 28 L90 56 L82 84 L70 84 L62 56 Z") + cut(0, "O 76 56 5 5");
    case UnitType::HeavyInfantry:
        return soldier + solid("M24 22 Q22 0 44 1 Q54 2 56 9 Q34 4 31 24 Z") + line(7, "M36 42 L20 54") +
               line(5, "M4 56 L88 44") + solid("M84 37 L102 42 L86 51 Z") +
               shield("M44 32 L78 32 L78 90 L44 90 Z") + cut(3.5, "M61 39 L61 83 M50 61 L72 61") +
               cut(0, "O 61 61 6.5 6.5");
    default:
        return line(9, "M6 76 L94 76") + line(7, "M66 74 L66 32 L90 74 M52 72 L18 26") +
               solid("M2 20 Q10 42 32 22 Z O 17 11 8 8") + shield("O 24 84 13 13 O 76 84 13 13") +
               cut(0, "O 24 84 4 4 O 76 84 4 4");
    }
}

Figure horse() {
    return line(23, "M27 62 L60 62") +
           solid("M54 54 Q62 36 74 29 L76 20 L82 29 L99 48 L94 55 L80 48 L72 68 Z") +
           line(6.5, "M23 66 L16 82 L8 95 M30 68 L32 82 L28 96 M60 68 L62 82 L60 96 M66 66 L82 73 L80 87") +
           line(5, "M18 55 Q4 54 3 72");
}

Figure camel() {
    return solid("M10 58 Q12 42 24 40 Q38 14 54 40 Q66 44 66 58 Q60 70 38 68 Q14 70 10 58 Z") +
           line(10, "M62 56 Q82 64 82 32") + line(10, "M82 28 L94 31") +
           line(6, "M17 62 L12 80 L13 97 M26 64 L28 80 L26 97 M50 64 L49 97 M58 62 L64 80 L64 97") +
           solid("O 39 7 6.5 6.5") + line(10, "M38 20 L38 30") + line(3.5, "M20 34 L74 4");
}

Figure chariot() {
    return line(17, "M56 60 L74 60") + solid("M68 54 L80 32 L82 24 L87 32 L101 47 L97 53 L87 48 L82 66 Z") +
           line(5.5, "M54 64 L48 80 L52 95 M76 64 L78 80 L74 95 M80 62 L94 72 L92 84") +
           line(4, "M30 68 L54 62") + solid("O 20 15 7.5 7.5") + line(12, "M19 31 L19 56") +
           line(3, "M22 32 L44 42 L82 42");
}

Figure mountedFigure(UnitType type) {
    const Figure rider = horse() + solid("O 42 15 7.5 7.5") + line(12, "M41 31 L41 48");
    const Figure lance = line(4, "M10 44 L82 8") + solid("M78 4 L97 1 L83 15 Z");
    const Figure crest = line(4.5, "M31 14 Q32 1 47 3");
    const Figure wheel =
        cut(0, "O 22 78 22 22") + line(5, "O 22 78 17 17") + line(3, "M22 61 L22 95 M7 70 L37 86 M7 86 L37 70");
    switch (type) {
    case UnitType::LightCavalry:
        return rider + line(6, "M39 30 L24 26 L21 11") + line(3.5, "M3 11 L30 5 L62 2");
    case UnitType::LightBowCavalry:
        return rider + line(6, "M40 29 L10 24") + line(5, "M22 2 Q-8 22 18 46") + line(2, "M22 2 L18 46");
    case UnitType::MediumCavalry:
        return rider + line(4, "M58 48 L58 12") + solid("M53 15 L58 -1 L63 15 Z") + shield("O 36 42 12 12");
    case UnitType::HeavyCavalry:
        return rider + crest + lance + shield("M28 31 L50 31 L50 66 L28 66 Z") + cut(0, "O 39 48 4 4");
    case UnitType::CataphractCavalry:
        return rider + crest + lance + solid("M14 58 L74 58 L76 83 L12 83 Z") +
               cut(2.5, "M14 62 L74 62 M14 73 L74 73 M28 52 L28 83 M43 52 L43 83 M58 52 L58 83");
    case UnitType::BarbarianChariot: return chariot() + line(3.5, "M2 34 L48 2") + wheel;
    case UnitType::HeavyChariot:
        return chariot() + solid("O 38 19 6.5 6.5") + line(10, "M37 33 L37 46") +
               shield("M2 44 L44 44 L42 72 L2 72 Z") + wheel;
    case UnitType::Camel: return camel();
    case UnitType::CataphractCamel:
        return camel() + solid("M9 52 L67 52 L68 79 L8 79 Z") +
               cut(2.5, "M10 54 L66 54 M10 67 L66 67 M24 43 L24 79 M38 43 L38 79 M52 43 L52 79");
    default:
        return solid("M5 96 L4 58 Q4 32 32 31 L58 31 Q74 20 86 34 Q92 44 88 58 L68 68 L66 96 L51 96 L50 76 "
                     "L23 76 L21 96 Z") +
               line(9, "M85 50 Q90 70 86 84 Q88 94 96 87") + cut(3, "M64 36 Q48 38 54 56 Q60 66 68 56") +
               cut(0, "O 78 43 2.5 2.5") + line(4, "M78 62 Q92 70 100 58") +
               solid("M18 27 L18 5 L26 5 L26 11 L31 11 L31 5 L39 5 L39 11 L44 11 L44 5 L52 5 L52 27 Z");
    }
}

Figure helmet() {
    return solid("M8 66 Q-2 8 48 3 Q76 2 88 20 L76 28 Q66 17 48 18 Q20 22 20 66 Z") +
           solid(
               "M26 58 Q24 25 52 25 Q80 26 81 54 L84 70 L76 68 L75 57 L56 55 Q54 62 68 66 L78 98 Q56 94 48 76 "
               "Q40 86 20 84 Q28 72 26 58 Z");
}

Figure figureOf(UnitType type) {
    if (type == UnitType::Leader)
        return helmet();
    return ancients::groups::foot.has(ancients::standardUnits()[type]) ? footFigure(type) : mountedFigure(type);
}

void paintMarks(QPainter& painter, const Figure& figure, const Livery& livery) {
    for (const Stroke& stroke : figure) {
        const QColor& colour = stroke.cut ? livery.field : livery.figure;
        if (stroke.width > 0)
            painter.strokePath(stroke.path, roundPen(colour, stroke.width));
        else
            painter.fillPath(stroke.path, colour);
    }
}

void paintShape(QPainter& painter, const QPainterPath& shape, const QColor& colour, bool bordered) {
    const Placed placed(painter, {50, 50});
    if (bordered) {
        painter.strokePath(shape, roundPen(ink::black, 22));
        painter.strokePath(shape, roundPen(Qt::white, 14));
        painter.fillPath(shape, Qt::white);
        painter.scale(0.76, 0.76);
    } else {
        painter.strokePath(shape, roundPen(ink::black, 9));
    }
    painter.fillPath(shape, colour);
}

constexpr QRectF square(0, 0, 100, 100);

} // namespace

void paintFigure(QPainter& painter, const QRectF& box, std::string_view symbol, const Livery& livery) {
    static const auto figures = [] {
        std::map<std::string_view, Figure> all{
            {"wagon", solid("M10 58 L10 46 Q10 16 46 16 Q82 16 82 46 L82 58 Z") +
                          cut(3, "M34 18 L34 58 M58 18 L58 58") + line(6, "M4 62 L86 62 L98 54") +
                          line(5, "O 26 78 13 13 O 68 78 13 13") + solid("O 26 78 4 4 O 68 78 4 4")},
            {"standard", line(6, "M50 96 L50 16 M24 28 L76 28") + solid("O 50 10 8 8") +
                             solid("M26 32 L74 32 L74 70 L62 62 L50 70 L38 62 L26 70 Z") +
                             cut(4, "O 50 46 7 7")},
            {"tower", solid("M24 96 L28 34 L20 28 L20 6 L32 6 L32 16 L44 16 L44 6 L56 6 L56 16 L68 16 L68 6 "
                            "L80 6 L80 28 L72 34 L76 96 Z") +
                          cut(7, "M50 42 L50 54 M50 78 L50 96")}};
        for (const ancients::UnitFigures& row : ancients::standardUnits())
            all[row.id] = figureOf(row.type);
        return all;
    }();
    const Placed placed(painter, box, square);
    paintMarks(painter, figures.at(figures.contains(symbol) ? symbol : "leader"), livery);
}

void paintSymbol(QPainter& painter, const QRectF& box, Face face, bool bordered) {
    static const QPainterPath circle = outline("O 0 0 45 45");
    static const QPainterPath triangle = outline("M0 -52 L50 38 L-50 38 Z");
    static const QPainterPath block = outline("M-40 -40 L40 -40 L40 40 L-40 40 Z");
    static const Figure flag =
        line(8, "M18 6 L18 96") +
        solid("M24 10 Q42 2 58 12 Q74 20 96 12 L80 36 L96 58 Q74 66 58 58 Q42 48 24 56 Z");
    static const Figure sword = solid("M98 2 L92 26 L44 72 L28 56 L74 8 Z") + cut(2.5, "M42 58 L82 18") +
                                line(9, "M18 54 L46 82 M32 68 L14 86") + solid("O 11 89 9 9");
    const Placed placed(painter, box, square);
    const Livery plain{ink::ivory, ink::black};
    switch (face) {
    case Face::Green: paintShape(painter, circle, {0x3f, 0xae, 0x4e}, bordered); break;
    case Face::Blue: paintShape(painter, triangle, {0x3b, 0x8b, 0xee}, bordered); break;
    case Face::Red: paintShape(painter, block, {0xe0, 0x39, 0x2d}, bordered); break;
    case Face::Helmet: paintFigure(painter, square, "leader", {ink::ivory, {0x62, 0x32, 0x80}}); break;
    case Face::Flag: paintMarks(painter, flag, plain); break;
    case Face::Sword: paintMarks(painter, sword, plain); break;
    }
}

} // namespace acies::paint
