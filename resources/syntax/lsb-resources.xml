<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<!-- Every rule is local to its line, so that any line can be coloured without those before it. -->
<language name="LSF lsb.resources" section="Configuration" version="1" kateversion="5.62" extensions="lsb.resources" casesensitive="0" license="MIT">
  <highlighting>
    <contexts>
      <context name="Line" attribute="Normal" lineEndContext="#stay">
        <DetectSpaces/>
        <RegExpr String="#if(?=\s|#|$)" insensitive="1" firstNonSpace="1" attribute="Directive" context="Directive" beginRegion="Condition"/>
        <RegExpr String="#endif(?=\s|#|$)" insensitive="1" firstNonSpace="1" attribute="Directive" context="Directive" endRegion="Condition"/>
        <RegExpr String="#(?:elif|else|include)(?=\s|#|$)" insensitive="1" firstNonSpace="1" attribute="Directive" context="Directive"/>
        <RegExpr String="#\s*lsbedit:\s*expect(?=\s|$)" firstNonSpace="1" attribute="Directive" context="Expectation"/>
        <DetectChar char="#" attribute="Comment" context="Comment"/>
        <RegExpr String="begin(?=\s|$)(?![^#]*=)" insensitive="1" firstNonSpace="1" attribute="Keyword" context="SectionName" beginRegion="Section"/>
        <RegExpr String="end(?=\s|$)(?![^#]*=)" insensitive="1" firstNonSpace="1" attribute="Keyword" context="SectionName" endRegion="Section"/>
        <RegExpr String="\w+(?=\s*=)" firstNonSpace="1" attribute="Key"/>
        <RegExpr String="[A-Z][A-Z_]{2,}(?=[\s\[]|$)" attribute="Key"/>
        <IncludeRules context="Words"/>
      </context>
      <context name="Words" attribute="Normal" lineEndContext="#stay">
        <RegExpr String="\d[\d.:-]*%?(?![\w.])" attribute="Number"/>
        <RegExpr String="all(?:remote)?(?![\w.-])" attribute="Special"/>
        <AnyChar String="~!\" attribute="Special"/>
        <RegExpr String="\w[\w.@-]*" attribute="Normal"/>
      </context>
      <context name="SectionName" attribute="Keyword" lineEndContext="#pop">
        <DetectChar char="#" attribute="Comment" context="#pop!Comment"/>
      </context>
      <context name="Directive" attribute="Directive" lineEndContext="#pop">
        <DetectChar char="#" attribute="Comment" context="#pop!Comment"/>
      </context>
      <context name="Expectation" attribute="Normal" lineEndContext="#pop">
        <DetectChar char="#" attribute="Comment" context="#pop!Comment"/>
        <RegExpr String="[&lt;&gt;]=|during(?=\s)" attribute="Keyword"/>
        <RegExpr String="\w+(?=\s*[&lt;&gt;]?=)" attribute="Key"/>
        <IncludeRules context="Words"/>
      </context>
      <context name="Comment" attribute="Comment" lineEndContext="#pop"/>
    </contexts>
    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal" spellChecking="false"/>
      <itemData name="Keyword" defStyleNum="dsKeyword" spellChecking="false"/>
      <itemData name="Key" defStyleNum="dsDataType" spellChecking="false"/>
      <itemData name="Number" defStyleNum="dsDecVal" spellChecking="false"/>
      <itemData name="Special" defStyleNum="dsFunction" bold="1" spellChecking="false"/>
      <itemData name="Directive" defStyleNum="dsPreprocessor" bold="1" spellChecking="false"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
    </itemDatas>
  </highlighting>
  <general>
    <comments>
      <comment name="singleLine" start="# "/>
    </comments>
  </general>
</language>
