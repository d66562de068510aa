#pragma once

#include "model/workspace/session.h"

#include <QWidget>

namespace lsb {

/// What is wrong with the fields or the entry: refusals, and findings with their fixes.
class FormMessages : public QWidget
{
    Q_OBJECT

public:
    struct Message {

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
