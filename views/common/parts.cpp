#include "views/common/parts.h"

#include "model/structure/timewords.h"
#include "views/common/decorations.h"
#include "views/common/widgets.h"

#include <QApplication>
#include <QDateEdit>
#include <QHelpEvent>
#include <QPainter>
#include <QScrollArea>
#include <QStyleOptionToolButton>
#include <QStylePainter>
#include <QToolTip>

namespace lsb {

namespace {

class LinkButton : public QToolButton
{
protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QStyleOptionToolButton option;
        initStyleOption(&option);
        option.palette.setBrush(QPalette::ButtonText, palette().link());
        QStylePainter(this).drawComplexControl(QStyle::CC_ToolButton, option);
    }
};

} // namespace

ElidedLabel::ElidedLabel(QPalette::ColorRole role)
{
    setTextFormat(Qt::PlainText);
    setForegroundRole(role);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

bool ElidedLabel::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip || sizeHint().width() <= width())
        return QLabel::event(event);
    QToolTip::showText(static_cast<QHelpEvent *>(event)->globalPos(), plainToolTip(text()), this);
    return true;
}

void ElidedLabel::paintEvent(QPaintEvent * /*event*/)
{
    QPainter(this).drawText(contentsRect(), int(alignment()),
                            fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
}

QLabel *richLabel(const QString &objectName)
{
    QLabel *label = plainLabel();
    label->setObjectName(objectName);
    label->setTextFormat(Qt::RichText);
    label->setAlignment(Qt::AlignTop);
    label->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    return label;
}

QString inked(const QString &text, const QColor &ink)
{
    return QString("<span style='color:%1'>%2</span>").arg(ink.name(), text.toHtmlEscaped());
}

QString linked(const QString &text, const QString &target)
{
    return QString("<a href=\"%1\" style='text-decoration:none'>%2</a>")
        .arg(target.toHtmlEscaped(), text.toHtmlEscaped());
}

QDateEdit *dateEdit(const QString &name, QDate date)
{
    auto *edit = new QDateEdit(date);
    edit->setAccessibleName(name);
    edit->setCalendarPopup(true);
    edit->setDisplayFormat(dateFormat());
    return edit;
}

QFont scaledFont(double factor, bool bold)
{
    QFont font = QApplication::font();
    font.setPointSizeF(QFontInfo(font).pointSizeF() * factor);
    font.setBold(bold);
    return font;
}

QLabel *captionLabel(const QString &text)
{
    QLabel *label = hintLabel(text);
    QFont font = scaledFont(0.9, true);
    font.setCapitalization(QFont::AllUppercase);
    label->setFont(font);
    label->setWordWrap(false);
    label->setContentsMargins(0, 10, 0, 0);
    return label;
}

QToolButton *linkButton(const QString &text, const QString &iconName)
{
    auto *button = new LinkButton;
    button->setText(text);
    button->setAutoRaise(true);
    button->setCursor(Qt::PointingHandCursor);
    if (!iconName.isEmpty()) {
        button->setIcon(icon(iconName));
        button->setIconSize({13, 13});
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    return button;
}

QToolButton *actionButton(QAction *action, Qt::ToolButtonStyle style)
{
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setAutoRaise(style == Qt::ToolButtonIconOnly);
    if (action->menu())
        button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

QToolButton *disclosure(const QString &text, QWidget *content)
{
    QToolButton *button = linkButton(text, "right");
    content->hide();
    QObject::connect(button, &QToolButton::clicked, content, [button, content] {
        content->setVisible(content->isHidden());
        button->setIcon(icon(content->isHidden() ? "right" : "down"));
    });
    return button;
}

void setOptionalText(QLabel *label, const QString &text)
{
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

void keepRoomFor(QWidget *widget)
{
    QSizePolicy policy = widget->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    widget->setSizePolicy(policy);
}

QScrollArea *scrolling(QLayout *content)
{
    auto *area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(holding(content));
    area->widget()->setAutoFillBackground(false);
    area->viewport()->setAutoFillBackground(false);
    return area;
}

QString withoutMnemonic(QString text)
{
    return text.replace('&', "&&");
}

} // namespace lsb
