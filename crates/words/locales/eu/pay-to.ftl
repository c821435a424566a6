problem-pay-details-unknown = hori ez da IBAN bat, telefono bat edo ordainketa-esteka bat; idatzi horietako bat, adibidez +34 600 12 34 56 edo paypal.me/izena
problem-pay-details-too-long = ordainketa-datuek { $limit } karaktere baino gehiago dituzte; idatzi IBANa, telefonoa edo esteka bakarrik
problem-iban-mistyped = IBAN horrek karaktere bat oker, faltan edo soberan du; kopiatu zure bankutik, hasierako bi letrekin
problem-iban-holder-unreadable = IBANaren ondoan dagoena ez da izen bat; idatzi titularrarena bakarrik, gehienez 70 letratan
problem-iban-bic-mistyped = IBANaren ondoko BICa ez da zuzena; kopiatu haren 8 edo 11 karaktereak zure bankutik, edo kendu
problem-phone-mistyped = hori ez da telefono-zenbaki oso bat; idatzi +34 600 12 34 56 eran edo eman IBAN bat, eta inoiz ez banku-txartel baten zenbakia
problem-pay-link-not-https = ordainketa-estekak https:// izan behar du hasieran; kopiatu berriro ordainketa-aplikaziotik
problem-pay-link-malformed = hori ez da web-helbide soil bat; itsatsi ordainketa-esteka bakarrik, zuriunerik, azenturik, komatxorik eta pasahitzik gabe
