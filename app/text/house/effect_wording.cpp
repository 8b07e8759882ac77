// The lines, permissions and effects of a house rule in words.
#include "app/text/house/house_wording.h"

#include "app/text/language.h"

namespace acies::text {

QString HouseWording::anyEffect(const Settings& entry) {
    using house::Part;
    const std::optional<Part> part = house::partOf(entry);
    if (!part)
        return {};
    const char* key = house::idOf(*part);
    const Settings& stated = entry.record(key);
    if (part == Part::Say)
        return filled(tr("“%1”"), {authorsText(m_scenario, entry.text(key))});
    if (house::isPermission(*part))
        return permission(*part, entry.words(key));
    if (house::isStanding(*part))
        return timesEach(part == Part::Faces ? faces(stated) : line(*part, stated), stated);
    return part >= Part::Branch && part <= Part::Choose ? flow(*part, stated)
                                                        : timesEach(deed(*part, stated), stated);
}

QString HouseWording::timesEach(const QString& phrase, const Settings& stated) const {
    const Settings& each = stated.record("for-each");
    if (each.record("showed").words("faces") == Words{"its-colour"})
        return filled(tr("%1 for each die that shows its colour"), {phrase});
    if (each.has("showed"))
        return filled(tr("%1 for each %2 rolled"),
                      {phrase, oneOf(terms("face", each.record("showed").words("faces")))});
    return each.empty() ? phrase : filled(tr("%1, times %2"), {phrase, quantity(each)});
}

QString HouseWording::change(const QString& what, const Settings& stated) const {
    QStringList phrases;
    const auto add = [&](const char* key, const QString& pattern) {
        if (stated.has(key))
            phrases.append(filled(
                pattern, {what, QString::number(std::string_view(key) == "by" ? std::abs(stated.number(key))
                                                                              : stated.number(key))}));
    };
    add("to", tr("%1 becomes %2"));
    // A moment's effect takes the one or the other.
    if (stated.number("by") != 0 && (phrases.isEmpty() || m_clause.text("when") == "always"))
        add("by", stated.number("by") < 0 ? tr("%1 goes down by %2") : tr("%1 goes up by %2"));
    add("at-least", tr("%1 is never below %2"));
    add("at-most", tr("%1 is never above %2"));
    return phrases.isEmpty() ? filled(tr("%1 stays as it is"), {what}) : allOf(phrases);
}

QString HouseWording::markers(const QString& holder, const Settings& stated) {
    const int by = stated.number("by");
    const std::optional<int> to = stated.limit("to");
    return filled(to && *to <= 0 ? tr("take all “%1” markers off %2")
                  : to           ? tr("set %2 to %n “%1” marker(s)", nullptr, *to)
                  : by < 0       ? tr("take %n “%1” marker(s) off %2", nullptr, -by)
                                 : tr("put %n “%1” marker(s) on %2", nullptr, by),
                  {fromUtf8(stated.text("name")), holder});
}

QString HouseWording::line(house::Part part, const Settings& stated) const {
    using enum house::Part;
    const int by = stated.number("by");
    // A form leaves "by: 0" behind, which says nothing.
    const bool isSingle = std::ranges::count_if(stated.entries(), [by](const Setting& one) {
                              return one.key != "for-each" && (one.key != "by" || by != 0);
                          }) == 1;
    const auto of = [this](const QString& pattern) { return filled(pattern, {m_subject}); };
    if (part == Modifier)
        return filled(tr("%1 modify the die by %2"),
                      {m_subject, QString::asprintf("%+d", by).replace(u'-', u'−')});
    if (part == Dice && isSingle && by != 0)
        return of(by > 0 ? tr("%1 roll %n dice more", nullptr, by) : tr("%1 roll %n dice fewer", nullptr, -by));
    if (part == Dice && isSingle && stated.has("at-most"))
        return of(tr("%1 roll at most %n dice", nullptr, stated.number("at-most")));
    if (part == Move && isSingle && stated.has("to"))
        return of(tr("%1 move up to %n hex(es)", nullptr, stated.number("to")));
    if (part == Worth && isSingle && stated.has("to"))
        return filled(tr("%1 are worth %2 to the enemy"), {m_subject, QString::number(stated.number("to"))});
    if ((part == FlagsIgnored || part == SwordsIgnored) && stated.limit("at-most") == 0)
        return of(part == FlagsIgnored ? tr("%1 can ignore no flag") : tr("%1 can ignore no sword"));
    const std::map<house::Part, QString> names{{Dice, tr("the number of dice for %1")},
                                               {SwordsIgnored, tr("the number of swords ignored by %1")},
                                               {FlagsIgnored, tr("the number of flags ignored by %1")},
                                               {Move, tr("the move of %1")},
                                               {MoveAndAttack, tr("the move before an attack by %1")},
                                               {MoveAndFire, tr("the move before fire by %1")},
                                               {Range, tr("the range of %1")},
                                               {Retreat, tr("the retreat for each flag of %1")},
                                               {Worth, tr("the worth to the enemy of %1")}};
    const QString what = part == Orders ? filled(tr("the number of a card’s orders for %1"),
                                                 {m_selectors.army(m_clause.text("army"))})
                                        : of(names.at(part));
    return stated.has("dice")
               ? filled(tr("%1, always with %n dice", nullptr, stated.number("dice")), {change(what, stated)})
               : change(what, stated);
}

QString HouseWording::faces(const Settings& stated) const {
    QStringList phrases;
    if (!stated.words("hit").empty())
        phrases.append(filled(tr("%1 hit on %2"), {m_subject, allOf(terms("face", stated.words("hit")))}));
    if (!stated.words("miss").empty())
        phrases.append(
            filled(tr("%1 gain nothing by %2"), {m_subject, oneOf(terms("face", stated.words("miss")))}));
    return phrases.isEmpty() ? tr("nothing happens") : allOf(phrases);
}

QString HouseWording::permission(house::Part part, const Words& acts) const {
    using enum house::Part;
    Words deeds = acts;
    QStringList phrases;
    if (std::erase(deeds, "play") > 0)
        phrases.append(filled(tr("%1 may not play a card"), {m_selectors.army(m_clause.text("army"))}));
    if (!deeds.empty())
        phrases.append(filled(part == Allow    ? tr("%1 may %2")
                              : part == Forbid ? tr("%1 may not %2")
                                               : tr("%1 must %2"),
                              {m_subject, (part == Forbid ? oneOf : allOf)(terms("act", deeds))}));
    return phrases.isEmpty() ? tr("nothing happens") : allOf(phrases);
}

QString HouseWording::flow(house::Part part, const Settings& stated) {
    using enum house::Part;
    const QString army = m_selectors.army(stated.text("army"));
    const bool may = stated.flag("optional");
    if (part == EachArmy) {
        const Side own = std::exchange(m_selectors.own, Side());
        QString phrase = filled(tr("for each side, %1"), {nested(stated.records("then"))});
        m_selectors.own = own;
        return phrase;
    }
    const QString then = nested(stated.records("then"));
    switch (part) {
    case Branch:
        if (m_isShallow)
            return tr("go one way or the other");
        return filled(stated.records("else").empty() ? tr("if %1, %2") : tr("if %1, %2, and otherwise %3"),
                      {allOf(conditions(stated.records("if"))), then, nested(stated.records("else"))});
    case Repeat: {
        const Settings& showed = stated.record("for-each").record("showed");
        const QString often =
            !showed.empty() && stated.number("count") == 1
                ? filled(tr("for each %1 rolled"), {oneOf(terms("face", showed.words("faces")))})
                : timesEach(tr("%n time(s)", nullptr, stated.number("count")), stated);
        return filled(stated.records("while").empty() ? tr("%1, %2") : tr("%1 and only while %3, %2"),
                      {often, then, allOf(conditions(stated.records("while")))});
    }
    case Each: return filled(tr("for %1, each in turn, %2"), {m_selectors.who(stated.record("who")), then});
    case EachHex:
        return filled(tr("for each hex in %1, %2"), {m_selectors.where(stated.record("where")), then});
    case Pick:
        if (Settings who = stated.record("who"); !may && who.text("army") == stated.text("army")) {
            who.erase("army");
            return filled(tr("%1 picks one of its %2"), {army, m_selectors.who(who)});
        }
        return filled(may ? tr("%1 may pick one of %2") : tr("%1 picks one of %2"),
                      {army, m_selectors.who(stated.record("who"))});
    case PickHex:
        return filled(may ? tr("%1 may pick a hex: %2") : tr("%1 picks a hex: %2"),
                      {army, m_selectors.where(stated.record("where"))});
    case PickSection: return filled(tr("%1 picks a section"), {army});
    default: break;
    }
    QStringList options;
    for (const Settings& option : m_isShallow ? Entries() : stated.records("options"))
        options.append(filled(
            tr("“%1” (%2)"), {authorsText(m_scenario, option.text("label")), effects(option.records("then"))}));
    return filled(tr("%1 chooses %2"), {army, options.isEmpty() ? QStringLiteral("…") : oneOf(options)});
}

QString HouseWording::deed(house::Part part, const Settings& stated) const {
    using enum house::Part;
    const QString army = m_selectors.army(stated.text("army"));
    const QString who = stated.has("who") ? m_selectors.who(stated.record("who")) : term("role", "piece");
    const QString where =
        stated.has("where") || part == Place ? m_selectors.where(stated.record("where")) : term("spot", "hex");
    const int count = stated.number("count");
    const int by = stated.number("by");
    const auto of = [&who](const QString& pattern) { return filled(pattern, {who}); };
    switch (part) {
    case Roll: return filled(tr("%1 rolls %n dice", nullptr, stated.limit("dice").value_or(1)), {army});
    case SetCounter: return change(quantity({{"counter", stated}}), stated);
    case SetMarker: return markers(who, stated);
    case MarkHex: return markers(where, stated);
    case Hit:
        return of(m_isTenSided ? tr("give %n hit(s) to %1", nullptr, count)
                               : tr("take %n block(s) off %1", nullptr, count));
    case Heal:
        return of(m_isTenSided ? tr("take %n hit(s) off %1", nullptr, count)
                               : tr("give %n block(s) back to %1", nullptr, count));
    case Push:
        return of(stated.flag("by-flags") ? tr("push %1 back as for %n flag(s)", nullptr, count)
                                          : tr("push %1 back %n hex(es)", nullptr, count));
    case Place: return filled(tr("place %1 in %2"), {who, where});
    case BringOn: {
        const QString entry = filled(stated.has("where") ? tr("bring on the %1 in %2") : tr("bring on the %1"),
                                     {m_selectors.group(stated.text("group")), where});
        return stated.flag("ordered") ? filled(tr("%1, ordered and with one hex of movement spent"), {entry})
                                      : entry;
    }
    case Remove: return of(tr("take %1 off the board, for no score"));
    case Eliminate: return of(tr("eliminate %1"));
    case HandOver: return filled(tr("hand %1 over to %2"), {who, army});
    case Become: return filled(tr("replace %1 with %2"), {who, unitName(m_scenario, stated.text("type"))});
    case LayTerrain:
        return filled(tr("the terrain in %1 becomes %2"),
                      {where, m_selectors.terrainName(stated.text("kind"))});
    case Award:
        return m_isTenSided ? change(quantity({{"score", stated}}), stated)
                            : filled(by < 0 ? tr("%1 loses %n banner(s)", nullptr, -by)
                                            : tr("%1 wins %n banner(s)", nullptr, by),
                                     {army});
    case Hand: return change(filled(tr("the Command of %1"), {army}), stated);
    case Order: return of(tr("order %1"));
    case Halt: return of(tr("there is no further move or battle this turn for %1"));
    case SkipCard: return tr("the turn goes on to the moves, with no card’s orders");
    default:
        return stated.has("winner")
                   ? filled(tr("%1 wins the battle"), {m_selectors.army(stated.text("winner"))})
               : stated.flag("by-score") ? tr("the battle ends, and the better score wins")
                                         : tr("the battle is drawn");
    }
}

} // namespace acies::text
