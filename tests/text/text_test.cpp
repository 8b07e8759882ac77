// Everything that the model can say has words, and the reference page is made from the declarations.
#include "app/text/language.h"
#include "app/text/phrasebooks.h"
#include "app/text/special_rule_text.h"
#include "app/text/terms.h"
#include "model/ancients/pieces/catalogue.h"
#include "model/files/disk/open_file.h"
#include "model/files/scenario/presets.h"
#include "model/files/scenario/scenario_file.h"
#include "model/files/scenario/scenario_texts.h"
#include "model/gboh/pieces/catalogue.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTest>

namespace text_test {

using namespace acies;
using text::fromUtf8;

namespace {

QString sourcesOf(const QStringList& folders) {
    return tests::contentsUnder(folders, {"*.cpp", "*.h", "*.qml"});
}

QString codes(const Words& words) {
    return '`' + text::terms("", words).join("`, `") + '`';
}

QString takes(const Field& field) {
    using Type = Field::Type;
    const QString range = QString("%1 to %2").arg(field.least).arg(field.most);
    if (field.recursion != nullptr)
        return "[clauses made of parts](house-rules.md)";
    if (field.type == Type::Record)
        return findField(field.fields, "zone") != nullptr ? "[where](#where)" : "[who](#who)";
    if (field.type == Type::Records) {
        QStringList parts;
        for (const Field& part : field.fields)
            parts.append(codes({part.key}) + " (" + takes(part) + ')');
        return "a list of entries with " + parts.join(" and ");
    }
    if (field.type != Type::Word && field.type != Type::Words)
        return field.type == Type::Flag     ? "true or false"
               : field.type == Type::Number ? range
               : field.type == Type::Limit  ? range + ", or `none`"
                                            : "text";
    if (field.vocabulary == "unit" || field.vocabulary == "card")
        return field.vocabulary == "unit" ? "[unit types](#unit-types)" : "[cards](#cards)";
    if (!field.choices.empty())
        return (field.type == Type::Word ? "one of " : "any of ") + codes(field.choices);
    return field.type == Type::Word ? "one " + fromUtf8(field.vocabulary)
                                    : fromUtf8(field.vocabulary) + " names";
}

QString fallbackOf(const Field& field) {
    if (!field.fallback)
        return field.required ? "required" : "";
    const Settings holder{{"it", *field.fallback}};
    if (field.type == Field::Type::Flag)
        return holder.flag("it") ? "true" : "false";
    if (field.type == Field::Type::Number || field.type == Field::Type::Limit)
        return holder.limit("it") ? QString::number(holder.number("it")) : "`none`";
    return codes(field.type == Field::Type::Word    ? Words{holder.text("it")}
                 : field.type == Field::Type::Words ? holder.words("it")
                                                    : holder.record("it").words("types"));
}

QString referenceOfKinds(const Catalogue& catalogue) {
    QString page;
    for (const char* topic : ruleTopics) {
        if (std::ranges::count(catalogue.rules, topic, &RuleDeclaration::topic) > 0)
            page += "\n## " + text::capitalised(text::term("topic", topic)) + '\n';
        for (const RuleDeclaration& kind : catalogue.rules) {
            if (kind.topic != topic)
                continue;
            page += "\n### `" + fromUtf8(kind.id.text()) + "`: " + text::kindTitle(kind.id.text()) + "\n\n" +
                    text::kindSummary(kind.id.text()) + '\n';
            page +=
                kind.parameters.empty() ? "" : "\n| Parameter | Means | Takes | Default |\n|---|---|---|---|\n";
            for (const Field& field : kind.parameters)
                page += "| " +
                        QStringList{codes({field.key}), text::parameterLabel(kind.id.text(), field.key),
                                    takes(field), fallbackOf(field)}
                            .join(" | ") +
                        " |\n";
        }
    }
    return page;
}

QString referenceOfPresets() {
    QString page = "\n## Presets\n\n| Preset | Adds |\n|---|---|\n";
    for (const files::Preset& preset : files::bundledPresets())
        for (const RuleSetting& rule : preset.rules)
            page += "| " + fromUtf8(preset.name) + " | " + codes({rule.kind}) + ": " +
                    text::ruleSentence(rule, {}) + " |\n";
    return page;
}

void verifyLabels(std::string_view kind, const Fields& fields) {
    for (const Field& field : fields) {
        QVERIFY2(!text::parameterLabel(kind, field.key).isEmpty(), field.key.c_str());
        verifyLabels(kind, field.fields);
    }
}

} // namespace

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QVERIFY(text::useLanguage("en")); }

    void everyKeyIsWordedAndEveryPhraseUsed() {
        QSet<QString> used;
        for (const QRegularExpressionMatch& match :
             QRegularExpression(R"re("([a-z0-9.-]+)"_say)re").globalMatch(sourcesOf({"model", "app"})))
            used.insert(match.captured(1));
        QSet<QString> worded;
        std::vector<text::Phrasebook> books = text::eventPhrasebooks();
        books.push_back(text::problemPhrases());
        for (const text::Phrasebook& book : books)
            for (const text::Phrase& phrase : book.phrases)
                worded.insert(QString(phrase.key).section('/', 0, 0));
        QVERIFY(used.size() > 300);
        QCOMPARE((used - worded).values().join(' '), "");
        QCOMPARE((worded - used).values().join(' '), "");
    }

    void everyRuleThatIsCitedHasItsText() {
        QSet<QString> cited;
        for (const QRegularExpressionMatch& match :
             QRegularExpression(R"re("([A-Za-z0-9.-]+)"_rule)re").globalMatch(sourcesOf({"model"})))
            if (const std::string id = match.captured(1).toStdString();
                ancients::catalogue().rule(id) == nullptr && gboh::catalogue().rule(id) == nullptr)
                cited.insert(match.captured(1));
        QSet<QString> told;
        for (const text::Phrase& phrase : text::ruleTexts().phrases)
            told.insert(phrase.key);
        QVERIFY(cited.size() > 150);
        QCOMPARE((cited - told).values().join(' '), "");
        QCOMPARE((told - cited).values().join(' '), "");
    }

    void pluralsFollowTheCount() {
        QCOMPARE(text::combatPhrases().find("dice.more", 1), "1 die more.");
        QCOMPARE(text::combatPhrases().find("dice.more", 2), "2 dice more.");
    }

    void everyKindOfRuleIsWorded_data() {
        QTest::addColumn<QStringList>("samples");
        QTest::newRow("Ancients") << QStringList{"scenario-1", "scenario-1-parts"};
        QTest::newRow("Great Battles") << QStringList{"scenario-1-spqr"};
    }
    void everyKindOfRuleIsWorded() {
        QFETCH(QStringList, samples);
        const auto open = [](const QString& name) {
            const files::ScenarioFile file = files::openScenario("tests/formats/" + name + ".yaml");
            return file.isPlayable() ? *file.scenario : Scenario();
        };
        Scenario sample = open(samples.takeFirst());
        for (const QString& name : samples)
            std::ranges::copy(open(name).rules, std::back_inserter(sample.rules));
        for (const RuleDeclaration& kind :
             (sample.system == "gboh" ? gboh::catalogue() : ancients::catalogue()).rules) {
            QVERIFY2(text::kindTitle(kind.id.text()) != fromUtf8(kind.id.text()) &&
                         !text::kindSummary(kind.id.text()).isEmpty(),
                     kind.id.text().data());
            verifyLabels(kind.id.text(), kind.parameters);
            const auto rule = std::ranges::find(sample.rules, kind.id.text(), &RuleSetting::kind);
            QVERIFY2(rule != sample.rules.end(), kind.id.text().data());
            const QString sentence = text::ruleSentence(*rule, sample);
            QVERIFY2(sentence.size() > 15 && !sentence.contains('%') && !sentence.contains("(s)"),
                     qUtf8Printable(sentence));
        }
    }

    void everyFieldOfTheSecondSystemHasALabel() {
        const Catalogue& catalogue = gboh::catalogue();
        for (const Fields& fields :
             {catalogue.armyFields, catalogue.unitFields, catalogue.leaderFields, catalogue.settingFields})
            verifyLabels({}, fields);
    }

    void aSentenceFollowsItsSettings() {
        const Scenario scenario = *files::openScenario("numistro").scenario;
        QCOMPARE(
            text::ruleSentence(*std::ranges::find(scenario.rules, "swords-hit", &RuleSetting::kind), scenario),
            "Carthaginian Army’s light slingers hit on swords when firing at light infantry and auxilia within "
            "range 2.");
    }

    void aLanguageIsFoundByAnyFormOfItsCode() {
        QCOMPARE(text::languages(), (QStringList{"de", "en", "es", "fr", "it"}));
        for (const char* code : {"de", "DE", "de_AT.UTF-8", "de-CH"}) {
            const text::InLanguage german(code);
            QCOMPARE(text::term("face", "sword"), "Schwert");
            QCOMPARE(text::combatPhrases().find("card.ignores-all", 40), "Ignoriert alle Schwerter.");
        }
        QVERIFY(!text::useLanguage("la"));
        QCOMPARE(text::term("face", "sword"), "sword");
    }

    void everyBundledBattleIsTranslated() {
        for (const QString& id : files::bundledBattles()) {
            const Scenario english = *files::openScenario(id).scenario;
            for (const char* language : {"de", "es", "fr", "it"}) {
                const Scenario other = files::translated(english, language);
                QVERIFY2(other.background != english.background &&
                             other.armies[0].name != english.armies[0].name,
                         qPrintable(id + ' ' + language));
            }
        }
    }

    void aNameAgreesWithTheWordsBeforeIt_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("whole");
        for (const QStringList& row : QList<QStringList>{
                 {"de", "%1 darf.", "Römische Armee", "Die Römische Armee darf."},
                 {"de", "Zug von %1", "Römische Armee", "Zug von der Römischen Armee"},
                 {"de", "%1: 5 Banner.", "Römische Armee", "Römische Armee: 5 Banner."},
                 {"de", "gegen %1", "Mittlere Infanterie (E7)", "gegen die Mittlere Infanterie (E7)"},
                 {"de", "gegen %1", "Leichte Schleuderer (E7)", "gegen die Leichten Schleuderer (E7)"},
                 {"de", "von %1", "Leichte Schleuderer (E7)", "von den Leichten Schleuderern (E7)"},
                 {"de", "mit %1", "Elefanten (H5)", "mit den Elefanten (H5)"},
                 {"de", "mit %1", "Barbareninfanterie (2010)", "mit der Barbareninfanterie (2010)"},
                 {"de", "für %1", "Schwere Infanterie", "für Schwere Infanterie"},
                 {"es", "auxilia de %1", "Ejército romano", "auxilia del Ejército romano"},
                 {"es", "ataca a %1.", "honderos ligeros (D5)", "ataca a los honderos ligeros (D5)."},
                 {"es", "La unidad de %1", "infantería media (E7)", "La unidad de infantería media (E7)"},
                 {"es", "auxilia y %1", "infantería pesada", "auxilia e infantería pesada"},
                 {"es", "gracias a %1", "Mago", "gracias a Mago"},
                 {"fr", "L’unité %1", "infanterie lourde (D7)", "L’unité d’infanterie lourde (D7)"},
                 {"fr", "face à %1", "guerriers (D7)", "face aux guerriers (D7)"},
                 {"fr", "%1 gagne.", "Armée romaine", "L’Armée romaine gagne."},
                 {"it", "ausiliari di %1", "Esercito romano", "ausiliari dell’Esercito romano"},
                 {"it", "colpo su %1", "fanteria media (E7)", "colpo sulla fanteria media (E7)"},
                 {"it", "Attacco di %1", "elefanti (E7)", "Attacco degli elefanti (E7)"},
                 {"it", "L’unità %1", "guerrieri (E7)", "L’unità di guerrieri (E7)"},
                 {"it", "di %1", "Esercito § 3", "di Esercito § 3"},
                 {"en", "by %1", "Ejército romano", "by Ejército romano"}})
            QTest::newRow(qUtf8Printable(row[3])) << row[0] << row[1] << row[2] << row[3];
    }

    void aNameAgreesWithTheWordsBeforeIt() {
        QFETCH(const QString, language);
        QFETCH(const QString, pattern);
        QFETCH(const QString, name);
        const text::InLanguage spoken(language);
        QTEST(text::filled(pattern, {name}), "whole");
    }

    void anAuthorsPlaceholderStaysText() { QCOMPARE(text::filled("%1 and %2", {"100%2", "x"}), "100%2 and x"); }

    void noBattleOrGeneralIsNamedInCode() {
        static const QRegularExpression names(
            "\\b(numistro|nepheris|valentia|po.river|hannibal|marcellus|mago|scipio|pompey|hasdrubal|manilius|"
            "cornelius|herennius|perpenna|caesar|alexander|sipontum|consentia|paestum)\\b",
            QRegularExpression::CaseInsensitiveOption);
        QCOMPARE(names.match(sourcesOf({"model", "app", "qml"})).captured(), "");
    }

    /// ACIES_UPDATE=1 brings it up to date.
    void theReferenceIsCurrent() {
        const QByteArray mark = "<!-- The rest is generated from the declarations; see building.md. -->\n";
        for (const auto& [path, reference] :
             {std::pair("docs/reference/special-rules.md",
                        QString(referenceOfKinds(ancients::catalogue()) + referenceOfPresets())),
              std::pair("docs/reference/gboh-rules.md",
                        referenceOfKinds(gboh::catalogue()).replace("](#", "](special-rules.md#"))}) {
            const QByteArray page = tests::contentsOf(path);
            QVERIFY(page.contains(mark));
            QVERIFY(tests::isCurrent(path, page.left(page.indexOf(mark)) + mark + reference.toUtf8()));
        }
    }

    void aRightToLeftNameKeepsToItself() {
        const QString sentence = text::filled("%1 (%2) lose 1 block.", {"\u05d7\u05e0\u05d5", "C4"});
        QCOMPARE(sentence, "\u2068\u05d7\u05e0\u05d5\u2069 (C4) lose 1 block.");
        QVERIFY(!sentence.isRightToLeft());
    }
};

const acies::tests::Suite<TextTest> suite("text_test");

} // namespace text_test

#include "text_test.moc"
