ASKS = ()
