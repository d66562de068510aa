#include "views/common/parts.h"

#include "model/structure/timewords.h"
#include "views/common/decorations.h"
#include "views/common/shapes.h"
#include "views/common/style.h"
#include "views/common/widgets.h"

#include <QApplication>
#include <QDateEdit>
#include <QHelpEvent>
#include <QPainter>
#include <QScrollArea>
#include <QToolTip>

namespace lsb {

namespace {

/// Its text lines up with that of labels, and ends in … where there is no room.
class LinkButton : public QToolButton
{
public:
    QSize sizeHint() const override
    {
        const int width = fontMetrics().size(Qt::TextShowMnemonic, text()).width() + iconRoom() + 2;
        return {width, fontMetrics().height() + space::tight};
    }

    QSize minimumSizeHint() const override { return sizeHint().boundedTo({space::letters(8), QWIDGETSIZE_MAX}); }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        const bool showsFocus = hasFocus() && marksFocus(this);
        if (showsFocus)
            paintBox(painter, rect(), colours().selection, {}, 1, 2);
        icon().paint(&painter, QRect(0, (height() - iconSize().height()) / 2, iconSize().width(), iconSize().height()));
        QFont own = font();
        own.setUnderline(showsFocus || (underMouse() && isEnabled()));
        painter.setFont(own);
        painter.setPen(isEnabled() ? colours().ink(Tone::Accent, showsFocus) : palette().buttonText().color());
        const QRect room = rect().adjusted(iconRoom(), 0, 0, 0);
        painter.drawText(room, Qt::AlignVCenter | Qt::TextShowMnemonic,
                         fontMetrics().elidedText(text(), Qt::ElideRight, room.width(), Qt::TextShowMnemonic));
    }

private:
    int iconRoom() const { return icon().isNull() ? 0 : iconSize().width() + space::tight; }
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

TonedLabel::TonedLabel(const QString &objectName, Type type, Weight weight)
{
    setObjectName(objectName);
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setMinimumWidth(1);
    setFont(fontOf(type, weight));
}

void TonedLabel::present(const QString &text, Tone tone)
{
    m_tone = tone;
    setOptionalText(this, text);
    update();
}

void TonedLabel::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setPen(colours().ink(m_tone));
    painter.drawText(contentsRect(), int(alignment()) | (wordWrap() ? Qt::TextWordWrap : 0), text());
}

Card::Card(QLayout *content)
{
    setLayout(padded(content));
}

void Card::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paintBox(painter, rect(), {}, colours().border, 1, space::gap);
}

void showAsPage(QWidget *widget)
{
    widget->setBackgroundRole(QPalette::Base);
    widget->setAutoFillBackground(true);
}

void setPrimary(QWidget *button, bool isPrimary)
{
    button->setProperty(Style::isPrimary, isPrimary);
    button->update();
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

QDateEdit *dateEdit(const QString &name, QDate date)
{
    auto *edit = new QDateEdit(date);
    edit->setAccessibleName(name);
    edit->setCalendarPopup(true);
    edit->setDisplayFormat(dateFormat());
    return edit;
}

QLabel *titleLabel(const QString &text)
{
    QLabel *label = plainLabel(text);
    label->setFont(fontOf(Type::Title, Weight::Strong));
    label->setWordWrap(false);
    return label;
}

QLabel *captionLabel(const QString &text)
{
    QLabel *label = plainLabel(text);
    label->setFont(fontOf(Type::Body, Weight::Strong));
    label->setWordWrap(false);
    label->setContentsMargins(0, space::gap + 2, 0, 0);
    return label;
}

QToolButton *linkButton(const QString &text, const QString &iconName)
{
    auto *button = new LinkButton;
    button->setText(text);
    button->setAutoRaise(true);
    button->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    button->setCursor(Qt::PointingHandCursor);
    if (!iconName.isEmpty()) {
        button->setIcon(icon(iconName));
        button->setIconSize(QSize(space::icon, space::icon) - QSize(3, 3));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    return button;
}

QToolButton *statusButton(const QString &objectName, const QString &toolTip)
{
    QToolButton *button = textButton({}, toolTip);
    button->setObjectName(objectName);
    button->setAutoRaise(true);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIconSize(QSize(space::icon, space::icon) - QSize(3, 3));
    button->setFixedHeight(space::line() + space::tight);
    button->setMinimumWidth(space::letters(4));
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
