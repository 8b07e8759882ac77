#include "app/text/house/house_wording.h"

#include "model/files/scenario/systems.h"

namespace acies::text {

using house::Part;

HouseWording::HouseWording(const Scenario& scenario, const Settings& clause)
    : m_scenario(scenario),
      m_language(files::houseLanguageOf(scenario)),
      m_clause(withDefaults(clause, m_language.clause())),
      m_selectors(scenario),
      m_isTenSided(files::isGboh(scenario)) {
    const Entries& tests = m_clause.records("if");
    const auto who = std::ranges::find_if(tests, [](const Settings& entry) { return entry.has("who"); });
    for (const Side side : bothSides)
        if (m_clause.has("army") && m_clause.text("army") == scenario.armies[side.index()].id)
            m_selectors.own = side;
    Settings pieces = who != tests.end() ? who->record("who") : Settings();
    if (m_clause.has("army") && !pieces.has("army"))
        pieces.set({"army", m_clause.text("army")});
    // Only units battle, but a leader moves and takes orders too.
    m_subject =
        m_selectors.who(pieces, who == tests.end() && !house::knownIn(m_clause).has(house::Fact::Opponent));
}

QString HouseWording::sentence() {
    const std::string& when = m_clause.text("when");
    Entries tests = m_clause.records("if");
    // The pieces are named where the sentence speaks of them, and not as a condition.
    const auto who = std::ranges::find_if(tests, [](const Settings& entry) { return entry.has("who"); });
    const bool namesPieces =
        when != "action" && house::knownIn(m_clause).has(house::Fact::Piece) && who != tests.end();
    if (namesPieces)
        tests.erase(who);
    QStringList opening;
    const auto card = std::ranges::find_if(tests, [](const Settings& entry) { return entry.has("card"); });
    if (when == "card" && card != tests.end()) {
        opening.append(withLimits(filled(
            tr("when %1 plays %2"), {m_selectors.army(m_clause.has("army") ? m_clause.text("army") : "own"),
                                     oneOf(terms("card", card->words("card")))})));
        tests.erase(card);
    } else if (when != "always") {
        opening.append(headWith(namesPieces ? m_subject : QString()));
    }
    Entries rest;
    for (const Settings& entry : tests) {
        if (const QString phrase = circumstance(entry); phrase.isEmpty())
            rest.push_back(entry);
        else
            opening.append(phrase);
    }
    if (!rest.empty())
        opening.append(filled(tr("if %1"), {allOf(conditions(rest))}));
    const QString then = effects(m_clause.records("then"));
    return capitalised(opening.isEmpty() ? filled(tr("%1."), {then})
                                         : filled(when == "always" ? tr("%1, %2.") : tr("%1: %2."),
                                                  {opening.join(QStringLiteral(", ")), then}));
}

QString HouseWording::ownCard(const RuleSetting& rule) {
    const Settings& card = rule.parameters.record("card");
    QStringList sentences{
        tr("Add %n card(s) of this name to the deck.", nullptr, card.limit("copies").value_or(1))};
    if (card.has("like"))
        sentences.append(filled(tr("It gives the orders of %1."), {term("card", card.text("like"))}));
    if (!rule.parameters.records("clauses").empty())
        sentences.append(tr("The following holds only under this card."));
    return sentences.join(u' ');
}

QString HouseWording::circumstance(const Settings& entry) const {
    const Settings& turn = entry.record("turn");
    const Entries& denied = entry.records("not");
    if (entry.has("against"))
        return filled(tr("against %1"), {m_selectors.who(entry.record("against"))});
    if (entry.has("where"))
        return filled(tr("in %1"), {m_selectors.where(entry.record("where"))});
    if (const Settings& across = entry.record("across"); entry.has("across"))
        return filled(tr("across a hexside between %1 and %2"),
                      {m_selectors.where(across.record("between")), m_selectors.where(across.record("and"))});
    if (entry.has("rolling"))
        return filled(m_isTenSided ? tr("on %1") : tr("when %1"),
                      {oneOf(terms("strike", entry.words("rolling")))});
    if (entry.has("card"))
        return filled(tr("under %1"), {oneOf(terms("card", entry.words("card")))});
    if (turn.has("at-least") && !turn.has("at-most") && !turn.has("more-than"))
        return filled(tr("from turn %1"), {QString::number(turn.number("at-least"))});
    if (const QString exception = denied.size() == 1 ? circumstance(denied.front()) : QString();
        !exception.isEmpty() && !denied.front().has("not"))
        return filled(tr("except %1"), {exception});
    return {};
}

QString HouseWording::headWith(const QString& pieces) const {
    const std::string& when = m_clause.text("when");
    const std::map<std::string, QString> patterns{
        {"order", tr("on an order to %1")},         {"hex-entered", tr("after a move by %1")},
        {"before-roll", tr("before a roll by %1")}, {"after-roll", tr("after a roll by %1")},
        {"hit", tr("on a hit against %1")},         {"loss", tr("on the loss of %1")},
        {"arrival", tr("on the arrival of %1")}};
    QString phrase = term("when", when);
    if (!pieces.isEmpty() && patterns.contains(when))
        phrase = filled(patterns.at(when), {pieces});
    else if (Settings actor = m_clause.record("actor"); m_clause.has("actor")) {
        if (m_clause.has("army") && !actor.has("army"))
            actor.set({"army", m_clause.text("army")});
        phrase = filled(tr("%1 for %2"), {phrase, m_selectors.who(actor)});
    } else if (m_clause.has("army"))
        phrase = filled(tr("%1 for %2"), {phrase, m_selectors.army(m_clause.text("army"))});
    return withLimits(phrase);
}

QString HouseWording::withLimits(const QString& phrase) const {
    QStringList limits;
    if (m_clause.has("during"))
        limits.append(term("during", m_clause.text("during")));
    if (const auto times = m_clause.limit("times"))
        limits.append(tr("%n time(s) in a battle", nullptr, *times));
    if (const auto times = m_clause.has("times-a-turn") || m_clause.text("when") != "action"
                               ? m_clause.limit("times-a-turn")
                               : 1)
        limits.append(tr("%n time(s) in a turn", nullptr, *times));
    return limits.isEmpty() ? phrase : filled(tr("%1 (%2)"), {phrase, limits.join(QStringLiteral(", "))});
}

QString HouseWording::condition(const Settings& entry) {
    m_isShallow = true;
    return anyCondition(withDefaults({{"if", Entries{entry}}}, m_language.clause()).records("if").front());
}

QString HouseWording::effect(const Settings& entry) {
    m_isShallow = true;
    return anyEffect(withDefaults({{"then", Entries{entry}}}, m_language.clause()).records("then").front());
}

QStringList HouseWording::conditions(const Entries& entries) {
    if (m_isShallow)
        return {QStringLiteral("…")};
    QStringList phrases;
    for (const Settings& entry : entries)
        phrases.append(anyCondition(entry));
    return phrases;
}

QString HouseWording::effects(const Entries& entries) {
    if (m_isShallow)
        return QStringLiteral("…");
    QString joined;
    for (const Settings& entry : entries)
        joined = joined.isEmpty() ? anyEffect(entry) : filled(tr("%1; %2"), {joined, anyEffect(entry)});
    return joined.isEmpty() ? tr("nothing happens") : joined;
}

QString HouseWording::nested(const Entries& entries) {
    return entries.size() > 1 && !m_isShallow ? u'[' + effects(entries) + u']' : effects(entries);
}

QString HouseWording::anyCondition(const Settings& entry) {
    const std::optional<Part> part = house::partOf(entry);
    if (!part)
        return {};
    const char* key = house::idOf(*part);
    const Settings& stated = entry.record(key);
    switch (*part) {
    case Part::Who: return filled(tr("the piece is among %1"), {m_selectors.who(stated)});
    case Part::Against: return filled(tr("it is up against %1"), {m_selectors.who(stated)});
    case Part::Where: return filled(tr("it is in %1"), {m_selectors.where(stated)});
    case Part::Across:
        return filled(tr("it crosses a hexside with %1 on one side and %2 on the other"),
                      {m_selectors.where(stated.record("between")), m_selectors.where(stated.record("and"))});
    case Part::Rolling: return filled(tr("the roll is for %1"), {oneOf(terms("strike", entry.words(key)))});
    case Part::Card: return filled(tr("the card is %1"), {oneOf(terms("card", entry.words(key)))});
    case Part::Playing: return filled(tr("it is the turn of %1"), {m_selectors.army(entry.text(key))});
    case Part::All: return filled(tr("all of these hold (%1)"), {allOf(conditions(entry.records(key)))});
    case Part::Any: return filled(tr("one of these holds (%1)"), {oneOf(conditions(entry.records(key)))});
    case Part::Not: return filled(tr("it is not so that %1"), {oneOf(conditions(entry.records(key)))});
    default: return comparison(*part, stated);
    }
}

QString HouseWording::comparison(Part part, const Settings& stated) const {
    const std::optional<int> most = stated.limit("at-most");
    const bool isOpen = !most && !stated.has("more-than");
    const std::optional<int> least =
        isOpen && !stated.has("at-least") ? (part == Part::Alike ? 2 : 1) : stated.limit("at-least");
    const QString lowest = QString::number(least.value_or(0));
    if (isOpen && part == Part::Turn)
        return filled(tr("it is turn %1 or later"), {lowest});
    if (isOpen && part == Part::Alike)
        return filled(tr("%1 dice match"), {lowest});
    if (isOpen && part == Part::Showed && least == 1)
        return filled(tr("a die shows %1"), {oneOf(terms("face", stated.words("faces")))});
    if (isOpen && part == Part::Pieces && least == 1)
        return filled(tr("there are %1"), {m_selectors.who(stated.record("who"))});
    if (isOpen && part == Part::Score && !m_isTenSided && least > 0)
        return filled(tr("%1 has at least %n banner(s)", nullptr, *least),
                      {m_selectors.army(stated.text("army"))});
    const QString what = quantity({{house::idOf(part), stated}});
    QStringList phrases;
    if (least && most)
        phrases.append(filled(least == most ? tr("%1 is %2") : tr("%1 is from %2 to %3"),
                              {what, lowest, QString::number(*most)}));
    else if (least || most)
        phrases.append(filled(least ? tr("%1 is at least %2")
                              : most == 0 && part != Part::Counter && part != Part::Die
                                  ? tr("%1 is %2")
                                  : tr("%1 is at most %2"),
                              {what, QString::number(least.value_or(most.value_or(0)))}));
    if (stated.has("more-than"))
        phrases.append(filled(tr("%1 is more than %2"), {what, quantity(stated.record("more-than"))}));
    return allOf(phrases);
}

QString HouseWording::quantity(const Settings& entry) const {
    const Part part = house::partOf(entry).value_or(Part::Turn);
    const Settings& stated = entry.record(house::idOf(part));
    const QString name = fromUtf8(stated.text("name"));
    const QString army = m_selectors.army(stated.text("army"));
    switch (part) {
    case Part::Score:
        return filled(m_isTenSided ? tr("the total of rout points of %1") : tr("the number of banners of %1"),
                      {army});
    case Part::Counter:
        return filled(stated.has("army") ? tr("the count of “%1” for %2") : tr("the count of “%1”"),
                      {name, army});
    case Part::Marker:
    case Part::HexMarker:
        return filled(tr("the number of “%1” markers on %2"),
                      {name, part == Part::Marker ? term("role", "piece") : term("spot", "hex")});
    case Part::Pieces: return filled(tr("the number of %1"), {m_selectors.who(stated.record("who"))});
    case Part::Showed:
        return filled(tr("the number of dice that show %1"), {oneOf(terms("face", stated.words("faces")))});
    case Part::Alike: return tr("the number of dice that match");
    case Part::Die: return tr("the die");
    case Part::Distance:
        return filled(tr("the distance to the nearest of %1"), {m_selectors.who(stated.record("who"))});
    case Part::Moved: return tr("the number of hexes that the piece has moved");
    case Part::Strength:
        return m_isTenSided ? tr("the piece’s TQ less its hits") : tr("the piece’s number of blocks");
    default: return tr("the number of the turn");
    }
}

} // namespace acies::text
