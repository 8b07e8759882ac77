pragma Singleton
import QtQuick

QtObject {
    readonly property color bar: "#2b2521"
    readonly property color desk: "#4a4038"
    readonly property color panel: "#f6f0e1"
    readonly property color card: "#fffcf4"
    readonly property color line: "#d6c9ab"
    readonly property color ink: "#261f18"
    readonly property color faint: "#6b5f4e"
    readonly property color accent: "#8c2a1e"
    readonly property color accentWash: "#f3dfcf"
    readonly property color gold: "#e0b04a"
    readonly property color goldWash: "#fbeec4"
    readonly property color good: "#2c6428"
    readonly property string serif: "DejaVu Serif"
    readonly property int gap: px(10)
    // Above 1 in a window with more pixels than full HD that the desktop does not scale.
    property real zoom: 1

    function px(size: int): int {
        return Math.round(size * zoom);
    }
}
