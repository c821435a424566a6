problem-blank-mention = no has indicado a nadie; pon un nombre o un número
problem-unknown-entrant = «{ $text }» no está en la lista; mira cómo se escribe en ella
problem-unknown-team = en la lista no hay { -a-team } que se llame «{ $text }»; escríbelo como en la lista
problem-near-name = «{ $text }» no está en la lista; si te refieres a { $candidates }, escríbelo así
problem-list-has-no-names = la lista no tiene nombres, así que no se puede buscar «{ $text }»; pon el dorsal
problem-ambiguous-entrant = «{ $text }» puede ser { $candidates }{ $more ->
        [0] {""}
       *[other] , o { $more } más
    }; pon el dorsal
problem-ambiguous-name = «{ $text }» puede ser { $candidates }{ $more ->
        [0] {""}
       *[other] , o { $more } más
    }; escribe completo el nombre que buscas, tal como sale aquí
problem-unknown-bib = nadie de la lista lleva el dorsal { $number }; compruébalo o pon el nombre
problem-list-has-no-bibs = la lista no tiene dorsales, así que no se puede buscar el { $number }; pon el nombre
problem-bib-is-not-name = el dorsal { $number } es { $entrant }, no «{ $text }»; corrige uno de los dos datos o pon solo uno
problem-bib-and-name-disagree = el dorsal { $number } es { $entrant }, pero «{ $text }» es { $named }; pon solo el dato correcto
problem-two-bibs-in-mention = { $number } y { $text } son dorsales distintos; pon solo el correcto
problem-entrant-in-other-team = en la lista, { $entrant } está en { $team }, no en { $given }; si es a quien te refieres, no pongas { -the-team }
problem-invisible-name = un nombre solo tiene caracteres que no se ven, como { $code }; escríbelo de nuevo con letras, o quítalo
