#include "model/ask/assist/assistance.h"
#include "model/base/tr.h"
#include "model/rules/capwords.h"
#include "views/common/widgets.h"
#include "views/forms/amounteditor.h"
#include "views/forms/namelisteditor.h"
#include "views/forms/pairseditor.h"
#include "views/forms/pooleditors.h"
#include "views/forms/windowseditor.h"

namespace lsb {

namespace {

class LineEditor : public ValueEditor
{
public:
    LineEditor(Session &session, const KeySpec &key)
        : ValueEditor(session, key),
          m_field(addField(key.label(), key.kind == ValueKind::ResourceName ? key.domain : Domain::None))
    {
        m_field->setPlaceholderText(key.defaultText());
        setLayout(row(m_field));
        setMainField(m_field);
    }

protected:
    bool present(std::string_view text) override
    {
        m_field->setText(toText(text));
        m_field->setCursorPosition(0);
        return true;
    }

    std::string text() const override { return textOf(m_field); }

private:
    QLineEdit *m_field;
};

class ChoiceEditor : public ValueEditor
{
public:
    ChoiceEditor(Session &session, const KeySpec &key) : ValueEditor(session, key), m_box(comboBox(key.label()))
    {
        fillChoices(m_box, key);
        connect(m_box, &QComboBox::activated, this, [this] { commit(); });
        setLayout(row(m_box, Stretch()));
        setMainField(m_box);
    }

protected:
    bool present(std::string_view text) override
    {
        m_box->setCurrentIndex(m_box->findData(toText(upperCased(text))));
        return m_box->currentIndex() >= 0;
    }

    std::string text() const override { return m_box->currentData().toString().toStdString(); }

private:
    QComboBox *m_box;
};

class MeasureEditor : public ValueEditor
{
public:
    MeasureEditor(Session &session, const KeySpec &key) : ValueEditor(session, key), m_box(comboBox(key.label()))
    {
        m_box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(m_box, &QComboBox::activated, this, [this] { commit(); });
        setLayout(row(m_box, Stretch()));
        setMainField(m_box);
    }

protected:
    bool present(std::string_view text) override
    {
        m_box->clear();
        for (const QString &measure : measuresOf(session().snapshot()))
            m_box->addItem(resourceLabel(measure.toStdString()), measure);
        m_box->setCurrentIndex(m_box->findData(toText(text)));
        return m_box->currentIndex() >= 0;
    }

    std::string text() const override { return m_box->currentData().toString().toStdString(); }

private:
    QComboBox *m_box;
};

} // namespace

ValueEditor *createRawEditor(Session &session, const KeySpec &key)
{
    return new LineEditor(session, key);
}

ValueEditor *createEditor(Session &session, const KeySpec &key)
{
    switch (key.kind) {
    case ValueKind::Names: return new NameListEditor(session, key);
    case ValueKind::Count:
    case ValueKind::Slots:
    case ValueKind::SlotsPerCpu:
    case ValueKind::Memory:
    case ValueKind::Minutes: return new AmountEditor(session, key);
    case ValueKind::Resources:
    case ValueKind::Distribution: return new PairsEditor(session, key);
    case ValueKind::Measure: return new MeasureEditor(session, key);
    case ValueKind::Relation:
    case ValueKind::YesNo:
    case ValueKind::Method: return new ChoiceEditor(session, key);
    case ValueKind::PoolType: return new PoolTypeEditor(session, key);
    case ValueKind::Loan: return new LoanEditor(session, key);
    case ValueKind::Windows: return new WindowsEditor(session, key);
    case ValueKind::Name:
    case ValueKind::Requirement:
    case ValueKind::ResourceName:
    case ValueKind::Prose:
    case ValueKind::Unchecked: break;
    }
    return new LineEditor(session, key);
}

} // namespace lsb
