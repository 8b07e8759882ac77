#include "app/text/grammar.h"

#include "app/text/language.h"

#include <QRegularExpression>

#include <map>

namespace acies::text {
namespace {

/// In a rewrite, “¦” is where the name begins, and “§” the same for a subject.
struct Rewrite {
    Rewrite(const QString& pattern, const char* replacement)
        : from(pattern, QRegularExpression::UseUnicodePropertiesOption), to(QString::fromUtf8(replacement)) {}

    QRegularExpression from;
    QString to;
};

struct Grammar {
    /// Most names need nothing, and this says so quickly.
    QRegularExpression concerns;
    /// All are tried, in order.
    std::vector<Rewrite> rewrites;
};

QRegularExpression beginningWith(const QStringList& patterns) {
    return QRegularExpression("^(?:" + patterns.join(u'|') + u')',
                              QRegularExpression::UseUnicodePropertiesOption);
}

/// A type of unit is one particular piece if its place follows in brackets.
QString pieceOf(const QString& nouns) {
    return "(?=(?:" + nouns + R"()\b[^(,:]*\([^)]*\)$))";
}

Grammar german() {
    const QString army = R"((?=\S+e (?:Armee|Legion)\b))";
    const QString one = pieceOf(R"(\S+e (?:Infanterie|Kavallerie)|Barbareninfanterie)");
    const QString many = pieceOf(
        R"((?:Leichte|Schwere) (?!Inf|Kav)\S+|Auxilia|Barbarenstreitwagen|Elefanten|Kamele|Ka\S+phrakten|Krieger|)"
        R"(Lanzenreiter|Legionäre|Peltasten|Phalangiten|Plänkler|Skorpione|Streitwagen)");
    const QString dative = R"(\b((?i:von|mit|zu|bei|aus|nach|neben|dank)) ¦)";
    const QString accusative = R"(\b((?i:für|gegen|durch|ohne|auf|greift|trampelt)) ¦)";
    const QString single = "(?:" + army + u'|' + one + u')';
    return {beginningWith({army, one, many}),
            {{"§" + army, "Die "},
             {dative + single + R"((\S+e) (?!\())", R"(\1 der \2n )"},
             {dative + single, R"(\1 der )"},
             {accusative + single, R"(\1 die )"},
             {accusative + many + "(Leichte|Schwere) ", R"(\1 die \2n )"},
             {accusative + many, R"(\1 die )"},
             {dative + many + R"(((?:\S+ )?\S+(?:er|e)) \()", R"(\1 den ¦\2n ()"},
             {dative + many, R"(\1 den ¦)"},
             {"den ¦(Leichte|Schwere) ", R"(den \1n )"}}};
}

Grammar spanish() {
    const QString army = R"((?=Ejército\b))";
    const QString one = pieceOf("infantería|caballería");
    const QString men =
        pieceOf("arqueros|auxilia|camellos|carros|elefantes|escorpiones|falangitas|guerreros|honderos|"
                "hostigadores|lanceros|legionarios|peltastas");
    const QString machines = pieceOf("máquinas");
    const QString after =
        R"(\b((?i:de|a|contra|con|para|por|sobre|hacia|hasta|tras|entre|desde|si|que|cuando)) ¦)";
    const QString afterNoUnit = "(?<!unidad )" + after;
    return {beginningWith({army, one, men, machines, "(?i:h?[io])"}),
            {{"§" + army, "El "},
             {R"(\b((?i:de|a)) ¦)" + army, R"(\1l )"},
             {after + army, R"(\1 el )"},
             {afterNoUnit + one, R"(\1 la )"},
             {afterNoUnit + men, R"(\1 los )"},
             {afterNoUnit + machines, R"(\1 las )"},
             {R"(\by ¦(?=(?i:h?i[^aeo])))", "e "},
             {R"(\bo ¦(?=(?i:h?o)))", "u "}}};
}

Grammar french() {
    const QString army = R"((?=Armée\b))";
    const QString infantry = pieceOf("infanterie");
    const QString cavalry = pieceOf("cavalerie");
    const QString many =
        pieceOf("archers|auxiliaires|chameaux|chars|éléphants|frondeurs|guerriers|lanciers|légionnaires|"
                "machines|peltastes|phalangites|scorpions|tirailleurs");
    const QString troops = "(?:" + infantry + u'|' + cavalry + u'|' + many + u')';
    const QString after =
        R"(\b((?i:de|à|sur|pour|contre|avec|par|vers|attaque|attaquer|si|que|quand|lorsque)) ¦)";
    return {beginningWith({army, troops}),
            {{"§" + army, "L’"},
             {R"(\bcamp ¦)" + army, "camp de l’"},
             {R"(\b(unité|pièce) ¦)" + troops + "(?=[aéi])", R"(\1 d’)"},
             {R"(\b(unité|pièce) ¦)" + troops, R"(\1 de )"},
             {after + "(?:" + army + u'|' + infantry + u')', R"(\1 l’)"},
             {after + cavalry, R"(\1 la )"},
             {R"(\bde ¦)" + many, "des "},
             {R"(\bà ¦)" + many, "aux "},
             {after + many, R"(\1 les )"}}};
}

Grammar italian() {
    const QString army = R"((?=Esercito\b))";
    const QString one = pieceOf("fanteria|cavalleria");
    const QString open = pieceOf("arcieri|ausiliari|elefanti|schermagliatori|scorpioni");
    const QString many = pieceOf("cammelli|carri|falangiti|frombolieri|guerrieri|lancieri|legionari|peltasti");
    const QString machines = pieceOf("macchine");
    const QString troops = "(?:" + one + u'|' + open + u'|' + many + u'|' + machines + u')';
    const QString after =
        R"(\b((?i:di|a|da|su|per|con|contro|verso|fra|attacca|attaccherà|muovere|se|che|quando|finché|carta|tabellone)) ¦)";
    return {beginningWith({army, troops}),
            {{"§" + army, "L’"},
             {R"(\bunità ¦)" + troops, "unità di "},
             {after + army, R"(\1 ¦l’)"},
             {after + one, R"(\1 ¦la )"},
             {after + open, R"(\1 ¦gli )"},
             {after + many, R"(\1 ¦i )"},
             {after + machines, R"(\1 ¦le )"},
             // The article joins a short preposition.
             {R"(\b([Dd])i ¦(?=l’|la |le |gli |i ))", R"(\1e§)"},
             {R"(\b((?i:a|da|su)) ¦(?=l’|la |le |gli |i ))", R"(\1§)"},
             {"§(?=l’|la |le )", "l"}}};
}

const Grammar* grammarInUse() {
    static const std::map<QString, Grammar> all{
        {"de", german()}, {"es", spanish()}, {"fr", french()}, {"it", italian()}};
    const auto found = all.find(languageInUse());
    return found != all.end() ? &found->second : nullptr;
}

} // namespace

void appendAgreeing(QString& sentence, const QString& name, bool isSubject) {
    static const QRegularExpression marks(QStringLiteral("[¦§]"));
    const Grammar* grammar = grammarInUse();
    // A text that has the marks itself is left as its author wrote it.
    if (grammar == nullptr || !name.contains(grammar->concerns) || (sentence + name).contains(marks)) {
        sentence += name;
        return;
    }
    sentence += (isSubject ? u'§' : u'¦') + name;
    for (const Rewrite& rewrite : grammar->rewrites)
        sentence.replace(rewrite.from, rewrite.to);
    sentence.remove(marks);
}

} // namespace acies::text
