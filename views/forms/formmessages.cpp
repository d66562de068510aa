#include "views/forms/formmessages.h"

#include "model/base/tr.h"
#include "views/common/decorations.h"
#include "views/common/widgets.h"
#include "views/problems/fixmenu.h"

#include <QPushButton>

#include <ranges>

namespace lsb {

FormMessages::FormMessages(Session &session) : m_session(session)
{
    setLayout(column());
}

QWidget *FormMessages::lineFor(const Message &message)
{
    auto *symbol = new QLabel;
    symbol->setPixmap(icon(message.severity).pixmap(space::icon));
    symbol->setAlignment(Qt::AlignTop);
    symbol->setAccessibleName(severityLabel(message.severity));
    QLabel *text = plainLabel(message.text);
    text->setObjectName(message.finding ? "finding" : "refusal");
    QBoxLayout *body = column(text);
    for (const Remedy &remedy :
         message.finding ? remediesFor(m_session, *message.finding, this) : std::vector<Remedy>()) {
        if (!remedy.isFix)
            continue;
        QToolButton *button = linkButton(withoutMnemonic(remedy.title), "fix");
        button->setObjectName("fix");
        // With the focus, another field's message would take this one's place before the click ends.
        button->setFocusPolicy(Qt::TabFocus);
        button->setMinimumWidth(1);
        connect(button, &QToolButton::clicked, &m_session, remedy.run);
        body->addWidget(button);
    }
    body->setSpacing(0);
    auto *card = new Card(row(symbol, wide(holding(body))));
    padded(card->layout(), space::gap);
    return card;
}

void FormMessages::present(const std::vector<Message> &messages)
{
    constexpr int mostShown = 2;
    const int untold = std::max(0, int(messages.size()) - mostShown);
    QStringList signature{QString::number(untold)};
    for (const Message &message : messages | std::views::take(mostShown)) {
        const Finding *finding = message.finding;
        signature << message.text
                         + (finding ? QString::number(finding->key) + toText(finding->correction.value_or("")) : "");
    }
    if (std::exchange(m_shown, signature) == signature)
        return;
    if (m_lines) {
        m_lines->hide();
        m_lines->deleteLater();
    }
    setVisible(!messages.empty());
    m_lines = holding(column());
    for (const Message &message : messages | std::views::take(mostShown))
        m_lines->layout()->addWidget(lineFor(message));
    if (untold > 0) {
        QLabel *rest = plainLabel(Tr::tr("And %n more like these.", nullptr, untold));
        rest->setObjectName("untold");
        m_lines->layout()->addWidget(rest);
    }
    layout()->addWidget(m_lines);
}

} // namespace lsb
