pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Acies

// What to do on the table, as large as it fits.
Panel {
    id: box

    required property CombatCard combat
    // The height that it may take without scrolling.
    required property real room
    readonly property string text: combat.summary
    readonly property int count: combat.instructions.count
    readonly property int textSize: {
        let size = 36;
        while (size > 14 && heightAt(Theme.reading(size)) > room)
            size -= 2;
        return Theme.reading(size);
    }

    // An estimate, since text that is measured as it is laid out would never settle.
    function heightAt(size: int): real {
        const letters = (width - Theme.px(90)) / (0.55 * size);
        let sum = Theme.px(46);
        for (let line = 0; line < combat.lineLengths.length; ++line)
            sum += combat.lineLengths[line] === 0 ? Theme.px(36) : 1.22 * size * Math.ceil(combat.lineLengths[line] / letters);
        return sum;
    }

    Accessible.name: text
    Accessible.role: Accessible.StaticText
    border.color: Theme.gold
    border.width: 2
    color: Theme.goldWash
    objectName: "instructions"
    radius: Theme.px(6)
    spacing: Theme.px(6)

    Heading {
        font.pixelSize: Theme.px(15)
        text: qsTr("On the table")
    }
    Repeater {
        model: box.combat.instructions

        Item {
            id: step

            required property int index
            required property instructionRow modelData

            Layout.fillWidth: true
            implicitHeight: Math.max(words.height, block.visible ? block.height : 0)
            visible: index < box.count

            Picture {
                id: block

                height: Theme.px(50)
                subject: step.modelData.picture
                visible: subject !== ""
                width: Theme.px(56)
            }
            Column {
                id: words

                width: step.width - x
                x: block.visible ? block.width + Theme.gap : 0

                BodyText {
                    font.pixelSize: Theme.reading(14)
                    text: step.modelData.subject
                    visible: text !== ""
                    width: words.width
                }
                BodyText {
                    font.pixelSize: box.textSize
                    font.weight: block.visible ? Font.Bold : Font.Medium
                    text: step.modelData.lines
                    width: words.width
                }
            }
        }
    }
}
