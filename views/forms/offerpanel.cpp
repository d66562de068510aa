#include "views/forms/offerpanel.h"

#include "model/base/tr.h"
#include "views/common/decorations.h"
#include "views/common/parts.h"
#include "views/common/widgets.h"

#include <QScrollArea>

namespace lsb {

namespace {

QWidget *panelOf(QLabel *title, const QList<std::pair<QString, QList<QAction *>>> &groups)
{
    title->setFont(scaledFont(1.3, true));
    QBoxLayout *layout = column(title);
    layout->setSpacing(1);
    for (const auto &[caption, actions] : groups) {
        layout->addWidget(captionLabel(caption));
        for (QAction *action : actions) {
            QToolButton *button = linkButton(action->iconText(), "right");
            button->setObjectName(action->objectName());
            button->setToolTip(plainToolTip(action->statusTip()));
            QObject::connect(button, &QToolButton::clicked, action, &QAction::trigger);
            QObject::connect(action, &QAction::changed, button,
                             [button, action] { button->setText(action->iconText()); });
            layout->addWidget(button);
        }
    }
    layout->addStretch();
    return scrolling(layout);
}

} // namespace

OfferPanel::OfferPanel(const EntryActions &actions)
    : m_count(plainLabel()),
      m_welcome(panelOf(plainLabel(Tr::tr("What would you like to set up?")),
                        {{Tr::tr("Usual tasks"), actions.tasks()}, {Tr::tr("Empty entries"), actions.additions()}})),
      m_many(panelOf(m_count, {{Tr::tr("For all of them"), actions.forMany()}, {Tr::tr("Tidy"), actions.tidying()}}))
{
    setLayout(column(m_welcome, m_many));
    present(0);
}

void OfferPanel::present(int selected)
{
    m_count->setText(Tr::tr("%n entries are selected", nullptr, selected));
    m_many->setVisible(selected > 1);
    m_welcome->setVisible(selected <= 1);
}

void OfferPanel::focusFirst()
{
    (m_many->isHidden() ? m_welcome : m_many)->findChild<QToolButton *>()->setFocus();
}

} // namespace lsb
