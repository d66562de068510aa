#pragma once

#include "model/ask/changerecord.h"
#include "model/workspace/session.h"

#include <QWidget>

class QLineEdit;
class QPushButton;

namespace lsb {

/// The ticket and its reason, and the ways in which a Review leaves the window.
class RecordBar : public QWidget
{
    Q_OBJECT

public:
    /// `last` stands at its right end.
    RecordBar(Session &session, QLayout *last);

    /// Each is null or empty where there is none.
    void present(const Review *review, const QByteArray &patch);
    /// Gives the record of what is on display, up to date. Nothing if there is none, or the user gives up.
    std::function<std::optional<ChangeRecord>()> finalRecord;

private:
    void showTicket();
    void saveRecord(const QString &suffix);

    Session &m_session;
    QLineEdit *m_ticket;
    QLineEdit *m_reason;
    QPushButton *m_copy;
    QAction *m_pdf;
    QAction *m_html;
    QAction *m_savePatch;
    const Review *m_review = nullptr;
    QByteArray m_patch;
};

} // namespace lsb
