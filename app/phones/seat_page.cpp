#include "app/phones/seat_page.h"

#include "app/paint/map_painter.h"
#include "app/phones/rows_as_json.h"
#include "app/referee/board_input.h"
#include "app/referee/board_overlay.h"
#include "app/referee/line_rows.h"
#include "app/sheets/sheet_text.h"
#include "app/text/language.h"

namespace acies::phones {

SeatPage::SeatPage(table::Table& table, Chair chair, TablePictures& pictures, Gallery& gallery, Links& links)
    : m_table(table),
      m_chair(std::move(chair)),
      m_pictures(pictures),
      m_gallery(gallery),
      m_links(links),
      m_panel(m_chair.seat, gallery) {
    m_panel.seat().sitAt(&table);
    connect(&m_panel.seat(), &referee::RefereeSeat::changed, this, &Page::outdate);
    connect(&links, &Links::changed, this, &Page::outdate);
}

bool SeatPage::isTurned() const {
    return m_chair.seat.side && m_table.battle().scenario().armies[m_chair.seat.side.index()].edge == Edge::Top;
}

QuickPanel& SeatPage::quick() {
    return m_quick ? *m_quick : m_quick.emplace(m_table.battle(), m_chair.seat.side, m_gallery);
}

QJsonObject SeatPage::json(const QString& tab) {
    const bool isReferee = m_chair.id == Chair::referee;
    QJsonObject view{{"kind", "seat"},
                     {"seat", nameOf(m_chair, m_table)},
                     {"hasSeats", isReferee},
                     {"panel", m_panel.json()}};
    if (tab == u"quick")
        view["quick"] = quick().json();
    else if (tab == u"battle")
        view["battle"] = battleJson();
    else if (tab == u"seats" && isReferee)
        view["seats"] = seatsJson();
    else
        view["board"] = boardJson();
    return view;
}

QJsonObject SeatPage::boardJson() {
    const BoardPictures& pictures = m_pictures.present(isTurned());
    const table::View& view = m_panel.seat().view();
    const auto moves = [&view](Side side) {
        return view.seat.role == Seat::Role::Referee || view.seat.side == side;
    };
    QJsonObject board = pictures.json({moves(Side(0)), moves(Side(1))});
    paint::Overlay over = referee::overlayOf(m_panel.seat(), m_panel.offers());
    // What lies on the ground must not hide a piece's figures.
    board["underlay"] = pictures.addressOf({std::exchange(over.aspects, {}), std::exchange(over.lit, {})});
    board["overlay"] = pictures.addressOf(over);
    std::vector<Hex> fought;
    for (const PieceId piece : view.combatants)
        if (const Cell cell = view.battle.cellOf(piece); cell && !view.prompt.atRest)
            fought.push_back(view.battle.board().hex(cell));
    if (!fought.empty())
        board["focus"] = pictures.boxOf(paint::areaOf(fought));
    return board;
}

QJsonObject SeatPage::battleJson() {
    constexpr int mostLines = 100;
    QJsonArray paragraphs;
    for (const sheets::Paragraph& one : sheets::sheetText(text::inLanguageInUse(m_table.battle().scenario())))
        paragraphs.append(QJsonObject{
            {"lead", one.lead}, {"text", one.text}, {"isHeading", one.isHeading}, {"aside", one.aside}});
    QJsonArray log;
    for (const referee::LineRow& line :
         referee::lineRows(table::wordedLog(m_panel.seat().view()).mid(0, mostLines)))
        log.append(jsonOfRow(QVariant::fromValue(line), m_gallery));
    return {{"paragraphs", paragraphs}, {"log", log}, {"map", m_pictures.setUp(isTurned()).json({})}};
}

QJsonArray SeatPage::seatsJson() {
    QJsonArray seats;
    for (const Chair& chair : chairsOf(m_table))
        if (const QString link = m_links.to(m_table, chair.id); chair.id != Chair::referee)
            seats.append(QJsonObject{{"id", chair.id},
                                     {"name", nameOf(chair, m_table)},
                                     {"link", link},
                                     {"picture", m_gallery.iconOf("code/" + link)}});
    return seats;
}

void SeatPage::act(const QJsonObject& action) {
    const QString what = action["do"].toString();
    if (action["tab"] == "quick") {
        quick().act(action);
    } else if (what == u"withdraw") {
        if (const QString chair = action["seat"].toString();
            m_chair.id == Chair::referee && chair != Chair::referee)
            m_links.withdraw(m_table, chair);
    } else if (what == u"tap" || what == u"drag") {
        touchBoard(action);
    } else {
        m_panel.act(action);
    }
}

void SeatPage::touchBoard(const QJsonObject& action) {
    if (!m_panel.isInTime(action))
        return;
    const auto cellAt = [&](const char* key) {
        return m_pictures.present(isTurned()).cellAt({action[key][0].toDouble(), action[key][1].toDouble()});
    };
    referee::BoardInput input(m_panel.seat());
    const Cell from = cellAt("at");
    const Cell to = action["do"] == "drag" ? cellAt("to") : from;
    if (!from || !to)
        return;
    // A finger cannot aim at a leader's name, so the piece that was tapped last is the one that is dragged.
    const PieceId selected = m_panel.seat().state().selection.piece;
    const PieceId top = input.pieceUnder(from);
    if (to == from)
        input.click(from, top);
    else if (top)
        input.drag(selected && holds(m_table.battle().piecesAt(from), selected) ? selected : top, from, to,
                   false);
}

} // namespace acies::phones
