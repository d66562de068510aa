#pragma once

#include <QDate>
#include <QLabel>
#include <QToolButton>

class QDateEdit;
class QScrollArea;

namespace lsb {

// The small parts that give all views one look.

/// One line that ends in … where there is no room, and then has all of it as its tool tip.
class ElidedLabel : public QLabel
{
    Q_OBJECT

public:
    explicit ElidedLabel(QPalette::ColorRole role = QPalette::WindowText);

    QSize minimumSizeHint() const override { return {0, fontMetrics().height()}; }

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
};

/// Our own rich text, in which every text from a file must have passed one of the functions below.
QLabel *richLabel(const QString &objectName);
QString inked(const QString &text, const QColor &ink);
QString linked(const QString &text, const QString &target);
/// With a calendar, and written as the language does.
QDateEdit *dateEdit(const QString &name, QDate date);

/// Relative to the application's.
QFont scaledFont(double factor, bool bold = false);
/// In small capitals, above a group of fields.
QLabel *captionLabel(const QString &text);
/// Looks like a link.
QToolButton *linkButton(const QString &text, const QString &iconName = {});
QToolButton *actionButton(QAction *action, Qt::ToolButtonStyle style = Qt::ToolButtonTextBesideIcon);
/// A button that shows and hides the content, which starts hidden.
QToolButton *disclosure(const QString &text, QWidget *content);
/// Hides it where the text is empty.
void setOptionalText(QLabel *label, const QString &text);
/// It keeps its room while it is hidden, so that nothing moves.
void keepRoomFor(QWidget *widget);
/// Without a frame or a background of its own.
QScrollArea *scrolling(QLayout *content);
/// For a menu or a button, where & would be taken for a mnemonic.
QString withoutMnemonic(QString text);

} // namespace lsb
