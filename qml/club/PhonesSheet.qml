pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Acies

// Starts and stops serving, and shows one seat's code at a time, so that no one scans another's by mistake.
Sheet {
    id: sheet

    required property Phones phones
    readonly property bool listens: phones.address !== ""
    readonly property bool hasSeats: phones.seats.count > 0
    property int seat: 0
    property string link: ""

    function follow() {
        seat = Math.max(0, Math.min(seat, phones.seats.count - 1));
        link = phones.linkAt(seat);
    }

    width: Theme.px(hasSeats ? 760 : 560)

    onAboutToShow: follow()

    contentItem: ColumnBox {
        spacing: Theme.gap

        Connections {
            function onAboutToHide() {
                sheet.close();
            }
            function onChanged() {
                sheet.follow();
            }

            target: sheet.phones
        }
        Heading {
            text: !sheet.listens ? qsTr("Which network are the phones on?") : sheet.hasSeats ? sheet.phones.table : qsTr("Phones on")
        }
        BodyText {
            text: {
                if (!sheet.listens)
                    return qsTr("Each player can have the table on a phone, with nothing to install and no internet. The phones and this computer must share a network, such as the club’s Wi-Fi or a phone’s hotspot.");
                return sheet.hasSeats ? qsTr("Pick a seat, and let its player scan the code.") : qsTr("Open a battle under Referee, and come back here for its codes.");
            }
        }
        Repeater {
            model: sheet.listens ? null : sheet.phones.networks

            ActionButton {
                required property int index
                required property labelRow modelData

                Layout.fillWidth: true
                objectName: index === sheet.phones.networks.count - 1 ? "network-own" : "network-" + index
                text: modelData.label

                onClicked: sheet.phones.start(index)
            }
        }
        RowBox {
            spacing: 2 * Theme.gap
            visible: sheet.hasSeats

            ColumnBox {
                Layout.alignment: Qt.AlignTop
                Layout.fillWidth: true
                spacing: Theme.px(3)

                Repeater {
                    model: sheet.phones.seats

                    ActionButton {
                        required property int index
                        required property seatRow modelData

                        Layout.fillWidth: true
                        Layout.preferredWidth: 1
                        alignment: Text.AlignLeft
                        checked: sheet.seat === index
                        objectName: "seat-" + index
                        text: modelData.label

                        onClicked: {
                            sheet.seat = index;
                            sheet.follow();
                        }
                    }
                }
                TickBox {
                    checked: sheet.phones.deals
                    objectName: "deals"
                    text: qsTr("Acies deals the cards")
                    visible: sheet.phones.canDeal

                    onToggled: sheet.phones.setDeals(checked)
                }
            }
            ColumnBox {
                Layout.alignment: Qt.AlignTop
                Layout.fillWidth: false

                Picture {
                    Accessible.name: qsTr("QR code")
                    Layout.alignment: Qt.AlignHCenter
                    Layout.preferredHeight: Theme.px(300)
                    Layout.preferredWidth: Theme.px(300)
                    objectName: "code"
                    subject: sheet.link === "" ? "" : "code/" + sheet.link
                }
                TextEdit {
                    Layout.preferredWidth: Theme.px(400)
                    color: Theme.faint
                    font.pixelSize: Theme.px(11)
                    horizontalAlignment: Text.AlignHCenter
                    objectName: "link"
                    readOnly: true
                    selectByMouse: true
                    text: sheet.link
                    textFormat: TextEdit.PlainText
                    wrapMode: Text.WrapAnywhere
                }
            }
        }
        BodyText {
            color: Theme.accent
            text: sheet.phones.refusal
            visible: text !== ""
        }
        BodyText {
            color: Theme.faint
            text: qsTr("The link is not encrypted, so someone on the same network could listen in. Use a network that you trust.")
        }
        RowBox {
            Layout.alignment: Qt.AlignRight
            Layout.fillWidth: false

            ActionButton {
                objectName: "withdraw"
                text: qsTr("Withdraw this code")
                tip: qsTr("Phones that have it lose their seat, and a new code takes its place.")
                visible: sheet.hasSeats

                onClicked: sheet.phones.withdraw(sheet.seat)
            }
            ActionButton {
                text: qsTr("Print the table’s card…")
                visible: sheet.hasSeats

                onClicked: sheet.phones.printCard()
            }
            ActionButton {
                objectName: "stop-phones"
                text: qsTr("Switch phones off")
                visible: sheet.listens

                onClicked: sheet.phones.stop()
            }
            ActionButton {
                objectName: "close-phones"
                strong: sheet.listens
                text: qsTr("Close")

                onClicked: sheet.close()
            }
        }
    }
}
