#pragma once

#include "model/workspace/session.h"

#include <QWidget>

namespace lsb {

/// What the form has to say about a field or the entry: findings with their fixes, or else help.
class FormMessages : public QWidget
{
    Q_OBJECT

public:
    struct Message {
        /// None for help.
        Severity severity = Severity::None;
        QString text = {};
        const Finding *finding = nullptr;
    };

    explicit FormMessages(Session &session);

    /// Shows the first few.
    void present(const std::vector<Message> &messages);

private:
    QWidget *lineFor(const Message &message);

    Session &m_session;
    QWidget *m_lines = nullptr;
    QStringList m_shown;
};

} // namespace lsb
