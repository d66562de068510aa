#pragma once

#include "views/text/texteditor.h"

#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace lsb {

class FindBar : public QWidget
{
    Q_OBJECT

public:
    FindBar(Session &session, TextEditor *editor);

    void open(bool withReplace);
    void find(bool backwards);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QRegularExpression pattern() const;
    void findFrom(int position, bool backwards);
    void replace();
    void replaceAll();

    Session &m_session;
    TextEditor *m_editor;
    QLineEdit *m_needle;
    QLineEdit *m_replacement;
    QToolButton *m_matchCase;
    QToolButton *m_wholeWords;
    QWidget *m_replaceRow;
    QLabel *m_result;
};

} // namespace lsb
