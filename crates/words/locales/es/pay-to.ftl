problem-pay-details-unknown = eso no es un IBAN, un teléfono ni un enlace de pago; escribe uno de ellos, como +34 600 12 34 56 o paypal.me/nombre
problem-pay-details-too-long = los datos de pago tienen más de { $limit } caracteres; escribe solo el IBAN, el teléfono o el enlace
problem-iban-mistyped = a ese IBAN le falta o le sobra un carácter, o tiene uno equivocado; cópialo de tu banco, con las dos letras iniciales
problem-iban-holder-unreadable = lo que acompaña al IBAN no es un nombre; escribe solo el del titular, con 70 letras como máximo
problem-iban-bic-mistyped = el BIC que acompaña al IBAN no es válido; copia de tu banco sus 8 u 11 caracteres, o quítalo
problem-phone-mistyped = eso no es un teléfono completo; escríbelo como +34 600 12 34 56 o da un IBAN, y nunca el número de una tarjeta
problem-pay-link-not-https = un enlace de pago debe empezar por https://; vuelve a copiarlo de la aplicación de pago
problem-pay-link-malformed = eso no es una dirección web sencilla; pega solo el enlace de pago, sin espacios, tildes, comillas ni contraseña
