pragma Singleton
import QtQuick

QtObject {
    property bool dark: false
    // Of the whole window. It is above 1 for larger text, or with more pixels than full HD that the desktop does not scale.
    property real zoom: 1
    // Of the text that is read at the table, which wraps and so may grow when the rest has no room to.
    property real readingZoom: 1

    readonly property color bar: dark ? "#14110f" : "#2b2521"
    readonly property color desk: dark ? "#1d1916" : "#4a4038"
    readonly property color panel: dark ? "#2a2520" : "#f6f0e1"
    readonly property color card: dark ? "#36302a" : "#fffcf4"
    readonly property color line: dark ? "#5e5447" : "#d6c9ab"
    readonly property color ink: dark ? "#f1e9d8" : "#261f18"
    readonly property color faint: dark ? "#c0b39d" : "#6b5f4e"
    readonly property color accent: dark ? "#f4a68f" : "#8c2a1e"
    readonly property color accentWash: dark ? "#4a332b" : "#f3dfcf"
    readonly property color gold: "#e0b04a"
    readonly property color goldWash: dark ? "#463a1a" : "#fbeec4"
    readonly property color good: dark ? "#86c47e" : "#2c6428"
    // What is chosen, and the text on it, on the bar and on the desk.
    readonly property color fill: dark ? "#a63a2b" : "#8c2a1e"
    readonly property color bright: "#fffcf4"
    readonly property color marker: dark ? "#6b5416" : "#e0b04a"
    readonly property color focusRing: dark ? "#8ec2ff" : "#1558b0"
    readonly property string serif: "Vollkorn"
    readonly property int gap: px(10)

    // For Qt's tips and placeholders, which guess whether a text is markup and cannot be told.
    function withoutMarkup(text: string): string {
        return text.replace(/</g, "‹");
    }
    // Kerning takes a tenth of the time to show an answer, so Latin text does without shaping. Arabic cannot.
    function needsShaping(text: string): bool {
        return /[\u0300-\u1fff\u2c00-\uffff]/.test(text);
    }
    function px(size: int): int {
        return Math.round(size * zoom);
    }
    function reading(size: int): int {
        return Math.round(size * readingZoom);
    }
}
