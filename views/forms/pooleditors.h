#pragma once

#include "views/forms/namelisteditor.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>

namespace lsb {

class PoolTypeEditor : public ValueEditor
{
    Q_OBJECT

public:
    PoolTypeEditor(Session &session, const KeySpec &key);

protected:
    bool present(std::string_view text) override;
    std::string text() const override;
    QString objection() const override;

private:
    void showDetails();

    QComboBox *m_unit;
    QLineEdit *m_resource;
    QLineEdit *m_slots;
    QLineEdit *m_memory;
    QLabel *m_size;
    QWidget *m_package;
    std::string m_loaded;
};

class LoanEditor : public ValueEditor
{
    Q_OBJECT

public:
    LoanEditor(Session &session, const KeySpec &key);

protected:
    bool present(std::string_view text) override;
    std::string text() const override;
    QString objection() const override;
    bool hasInputWithoutText() const override;
    void settle() override { m_queues->commit(); }

private:
    NameListEditor *m_queues;
    QLineEdit *m_duration;
    QLineEdit *m_buffer;
    QCheckBox *m_closeOnDemand;

    std::string m_loaded;
};

} // namespace lsb
