#include "views/common/banner.h"

#include "model/base/tr.h"
#include "views/common/decorations.h"
#include "views/common/shapes.h"
#include "views/common/widgets.h"

#include <QAccessible>
#include <QPainter>
#include <QPushButton>

namespace lsb {

Banner::Banner(const QString &name, Severity tint) : m_tint(tint), m_label(plainLabel()), m_buttons(row())
{
    setObjectName(name);
    QToolButton *close = iconButton("close", Tr::tr("Close this message"));
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    setLayout(row(wide(m_label), m_buttons, close));
    layout()->setContentsMargins(space::block, space::tight, space::gap, space::tight);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void Banner::present(const QString &text, const std::vector<Choice> &choices)
{
    if (text == m_label->text()) {
        // The same words may now be about another document.
        for (std::size_t i = 0; i < std::min(choices.size(), m_choices.size()); ++i)
            m_choices[i] = choices[i];
        return;
    }
    m_choices = choices;
    m_label->setText(text);
    for (QPushButton *old : findChildren<QPushButton *>()) {
        old->hide();
        old->deleteLater();
    }
    for (std::size_t i = 0; i < choices.size(); ++i) {
        auto *button = new QPushButton(choices[i].text);
        connect(button, &QPushButton::clicked, this, [this, i] { Choice(m_choices[i]).run(); });
        m_buttons->addWidget(button);
    }
    setAccessibleName(text);
    setVisible(!text.isEmpty());
    QAccessibleEvent alert(this, QAccessible::Alert);
    if (!text.isEmpty())
        QAccessible::updateAccessibility(&alert);
}

void Banner::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), colours().tint(m_tint == Severity::Warning ? colours().amber : colours().accent));
    paintHairline(painter, rect(), Qt::BottomEdge, colours().hairline);
}

} // namespace lsb
