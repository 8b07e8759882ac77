#include "app/sheets/text_block.h"

#include "app/paint/pen_work.h"

#include <QGlyphRun>
#include <QPainter>
#include <QRegularExpression>
#include <QTextLayout>

#include <set>

namespace acies::sheets {

QFont sheetFont(qreal points, bool bold, bool serif) {
    QFont font(serif ? QStringLiteral("Vollkorn") : QStringLiteral("Inter"));
    // Vollkorn's letters are small for its size.
    font.setPixelSize(qRound(points * point * (serif ? 1.12 : 1)));
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

TextBlock::TextBlock(const Paragraph& paragraph, qreal width, const QFont& font, const QColor& ink,
                     Qt::Alignment alignment)
    : m_ink(ink), m_lineHeight(1.25 * font.pixelSize()) {
    // A line must not break inside the name of a hex, such as 2/E7.
    static const QRegularExpression board(QStringLiteral(R"(\b(\d/)(?=[A-Z]))"));
    QStringList parts{paragraph.lead, QString(paragraph.text).replace(board, QStringLiteral("\\1\u2060")),
                      paragraph.aside};
    parts.removeAll(QString());
    QString text = parts.join(u' ').replace(u'\n', QChar::LineSeparator).replace(u'\t', u' ');
    QFont face = font;
    face.setStyleStrategy(paint::shapingFor(text));
    m_layout = std::make_shared<QTextLayout>(text, face);
    QTextCharFormat bold;
    bold.setFontWeight(QFont::Bold);
    QTextCharFormat slanted;
    slanted.setFontItalic(true);
    m_layout->setFormats({{0, static_cast<int>(paragraph.lead.size()), bold},
                          {static_cast<int>(text.size() - paragraph.aside.size()),
                           static_cast<int>(paragraph.aside.size()), slanted}});
    QTextOption wrapping(alignment);
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    m_layout->setTextOption(wrapping);
    m_layout->setCacheEnabled(true);
    m_layout->beginLayout();
    for (QTextLine made = m_layout->createLine(); made.isValid(); made = m_layout->createLine())
        made.setLineWidth(width);
    m_layout->endLayout();
}

int TextBlock::lines() const {
    return m_layout->lineCount();
}

qreal TextBlock::width() const {
    qreal widest = 0;
    for (int index = 0; index < lines(); ++index)
        widest = std::max(widest, m_layout->lineAt(index).naturalTextWidth());
    return widest;
}

Mark TextBlock::line(int index, QPointF at) const {
    return [layout = m_layout, ink = m_ink, index, at](QPainter& painter) {
        painter.setPen(ink);
        layout->lineAt(index).draw(&painter, at);
    };
}

QStringList unprintable(const QString& text) {
    const QList<uint> codes = text.toUcs4();
    QStringList missing;
    for (const char32_t code : std::set<char32_t>(codes.begin(), codes.end())) {
        if (code < 0x80 || QChar::category(code) == QChar::Other_Format ||
            QChar::category(code) == QChar::Other_Control || QChar::isSpace(code))
            continue;
        QTextLayout layout(QString::fromUcs4(&code, 1), sheetFont());
        layout.beginLayout();
        layout.createLine();
        layout.endLayout();
        if (std::ranges::any_of(layout.glyphRuns(),
                                [](const QGlyphRun& run) { return run.glyphIndexes().contains(0); }))
            missing.append(layout.text());
    }
    return missing;
}

QStringList fontsFor(const QStringList& characters) {
    QStringList fonts;
    for (const QString& character : characters) {
        const QChar::Script script = QChar::script(character.toUcs4().front());
        const bool isEastAsian = script == QChar::Script_Han || script == QChar::Script_Hiragana ||
                                 script == QChar::Script_Katakana || script == QChar::Script_Hangul ||
                                 script == QChar::Script_Bopomofo;
        fonts << (isEastAsian ? QStringLiteral("Noto Sans CJK (fonts-noto-cjk)")
                              : QStringLiteral("Noto (fonts-noto-core)"));
    }
    fonts.removeDuplicates();
    return fonts;
}

} // namespace acies::sheets
