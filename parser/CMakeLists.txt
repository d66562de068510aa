lsbedit_layer(parser . USES Qt6::Core)
