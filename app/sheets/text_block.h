// Plain text broken into lines. Markup in it stays text.
#pragma once

#include "app/sheets/document.h"

#include <QColor>
#include <QFont>

#include <memory>

class QTextLayout;

namespace acies::sheets {

struct Paragraph {
    /// Set in bold before the text.
    QString lead;
    QString text;
    bool isHeading = false;
    /// Set in italics after it.
    QString aside;
};

inline constexpr QColor headingInk{0x8c, 0x2a, 0x1e};
inline constexpr QColor textInk{0x1e, 0x1a, 0x16};
inline constexpr QColor ruleInk{0xa8, 0x9c, 0x88};
QFont sheetFont(qreal points = textSize, bool bold = false, bool serif = false);

class TextBlock {
public:
    TextBlock(const Paragraph& paragraph, qreal width, const QFont& font = sheetFont(),
              const QColor& ink = textInk, Qt::Alignment alignment = Qt::AlignLeft);

    int lines() const;
    qreal lineHeight() const { return m_lineHeight; }
    qreal height() const { return lines() * m_lineHeight; }
    /// Of its longest line.
    qreal width() const;
    Mark line(int index, QPointF at) const;

private:
    std::shared_ptr<QTextLayout> m_layout;
    QColor m_ink;
    qreal m_lineHeight;
};

/// The characters of a text that no installed font has, each once.
QStringList unprintable(const QString& text);
/// The fonts that are likeliest to have them, each with the name of Debian's package.
QStringList fontsFor(const QStringList& characters);

} // namespace acies::sheets
