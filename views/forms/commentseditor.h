#pragma once

#include "model/workspace/session.h"
#include "views/common/compound.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace lsb {

/// The comments that an entry owns: those above it in one box, and each one inside it in a line of its own.
class CommentsEditor : public Compound
{
    Q_OBJECT

public:
    explicit CommentsEditor(Session &session);

    void present(const Entry &entry);
    void commit();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void commitInner(int index);

    Session &m_session;
    EntryId m_entry = 0;
    QPlainTextEdit *m_leading;
    QFormLayout *m_inner;
    std::vector<QLineEdit *> m_lines;
};

} // namespace lsb
